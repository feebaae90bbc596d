import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { makeDocx, paragraph } from '../../make-docx';
import { refusal } from '../sketch';

const whole = makeDocx(paragraph('Text'));
const compound = Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]);

/** The reader goes by the size in the directory, which stands 22 bytes before the name. */
function claiming(size: number, archive: Uint8Array): Buffer {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
  return bytes;
}

describe('a Word file that cannot be read', () => {
  it.each([
    ['an encrypted one', compound, 'encrypted-file', 'password'],
    ['one that is cut short', whole.subarray(0, whole.length - 100), 'damaged-file', 'cut short'],
    ['one with broken markup', makeDocx('<w:p>'), 'damaged-file', 'not well-formed'],
    ['an old one that was renamed', compound.subarray(0, 8), 'unsupported-format', 'save it as .docx'],
    ['another kind of archive', zipSync({ 'content.xml': strToU8('<a/>') }), 'unsupported-format', 'not a Word document'],
    ['a bomb that owns up to its size', claiming(4e9, whole), 'too-large', '200 MB'],
    ['a bomb that hides its size', claiming(1000, makeDocx(' '.repeat(1e6))), 'damaged-file', 'larger than it claims'],
    ['100,000 nested tags', makeDocx('<w:sdt>'.repeat(100_000)), 'too-deep', '1000 levels'],
    ['one that needs an entity', makeDocx(paragraph('<w:r><w:t>&secret;</w:t></w:r>')), 'damaged-file', 'entity'],
  ])('is refused with the cause: %s', async (_, content, code, advice) => {
    expect(await refusal(content, 'a.docx')).toMatchObject({ code, file: expect.stringContaining('a.docx'), message: expect.stringContaining(advice) });
  });
});
