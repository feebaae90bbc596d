import { constants, deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { lines, makePdf, type Mark } from '../../make-pdf';
import { read, refusal } from '../sketch';

const text = lines(72, 200, ['Some text.']);
const scan: Mark[] = [{ image: [0, 0, 612, 792] }];
const whole = makePdf([text]);

/** Blocks that end on a byte can be repeated, which is quicker than compressing that much. */
function deflatedSpaces(megabytes: number): Buffer {
  const block = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(megabytes).fill(block), deflateRawSync('')]);
}

describe('a PDF that cannot be read', () => {
  it.each([
    ['a scan', makePdf([scan, scan]), 'no-text-layer', 'OCR'],
    ['one with a password', makePdf([text], { encrypted: true }), 'encrypted-file', 'password'],
    ['one that is cut short', whole.subarray(0, whole.length - 400), 'damaged-file', 'cut short'],
    ['one with nothing sound in it', Buffer.from('%PDF-1.7\nnonsense\n%%EOF\n'), 'damaged-file', 'fresh copy'],
    ['an error page that was saved as one', Buffer.from('<html>Not found'), 'unsupported-format', 'not a PDF'],
    ['a bomb', makePdf([[]], { deflated: deflatedSpaces(2000) }), 'too-large', '200 MB'],
    ['a vast picture', Buffer.from(Buffer.from(whole).toString('latin1').replace('/Width 2 /Height 2', '/Width 50000 /Height 50000'), 'latin1'), 'too-large', 'megapixels'],
  ])('is refused with the cause: %s', async (_, content, code, advice) => {
    expect(await refusal(content, 'a.pdf')).toMatchObject({ code, file: expect.stringContaining('a.pdf'), message: expect.stringContaining(advice) });
  });
});

describe('a PDF that can be read in part', () => {
  it('names the page that is a scan', async () => {
    expect((await read(makePdf([text, scan]), 'a.pdf')).problems).toMatchObject([{ code: 'scanned-page', place: { page: 2 } }]);
  });

  it('says that a stream is damaged', async () => {
    const broken = '99 0 obj\n<< /Filter /FlateDecode /Length 4 >>\nstream\nx\x9c\xff\xff\nendstream\nendobj\n%%EOF\n';
    expect((await read(Buffer.concat([whole, Buffer.from(broken, 'latin1')]), 'a.pdf')).problems).toMatchObject([{ code: 'damaged-part' }]);
  });
});
