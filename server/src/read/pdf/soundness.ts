import { constants, inflateRawSync } from 'node:zlib';
import { MAX_MARKUP_BYTES } from '../../document/limits';
import { UptagError } from '../../document/problem';

/** Decoded, a larger picture would take more than a gigabyte. */
const MAX_PIXELS = 250_000_000;
/** How far before a stream its dictionary is looked for. */
const DICTIONARY_LENGTH = 2000;

export function damaged(file: string, cause: string): UptagError {
  return new UptagError('damaged-file', `This PDF is damaged (${cause}). Get a fresh copy.`, file);
}

/**
 * pdf.js has no limits, and reads what it can of a broken file without a word. So the streams are tried here first.
 * Throws for a file that is cut short or too large. Returns whether all of its streams can be unzipped.
 */
export function checkStreams(bytes: Buffer, file: string): boolean {
  if (!bytes.subarray(0, 1024).includes('%PDF-')) {
    throw new UptagError('unsupported-format', 'Despite its name, this is not a PDF. Get a fresh copy, or give it its true ending.', file);
  }
  if (bytes.lastIndexOf('%%EOF') < Math.max(bytes.lastIndexOf('endobj'), bytes.lastIndexOf('stream'), 0)) throw damaged(file, 'it is cut short');
  let allowance = MAX_MARKUP_BYTES;
  let sound = true;
  for (const { dictionary, data } of streamsOf(bytes)) {
    if (/\/Subtype\s*\/Image/.test(dictionary)) {
      const [width, height] = [/\/Width\s+(\d+)(?!\d|\s+0 R)/, /\/Height\s+(\d+)(?!\d|\s+0 R)/].map((key) => Number(key.exec(dictionary)?.[1]));
      if (width * height > MAX_PIXELS) throw tooLarge(file, `a picture of more than ${MAX_PIXELS / 1e6} megapixels`);
      continue;
    }
    if (/\/Type\s*\/EmbeddedFile/.test(dictionary)) continue;
    const passes = /\/Filter\s*\[?((?:\s*\/FlateDecode)+)/.exec(dictionary)?.[1].split('/').length ?? 1;
    try {
      let unzipped = data;
      const options = { maxOutputLength: Math.max(allowance, 1), finishFlush: constants.Z_SYNC_FLUSH };
      // Two bytes are zlib's header. Its checksum is often wrong, and no viewer minds.
      for (let pass = 1; pass < passes; pass++) unzipped = inflateRawSync(unzipped.subarray(2), options);
      allowance -= unzipped.length;
    } catch (error) {
      if (error instanceof RangeError) throw tooLarge(file, `more than ${MAX_MARKUP_BYTES / 1e6} MB of markup`);
      sound = false;
    }
  }
  // The streams of a file with an owner's password are encrypted, and pdf.js reads them.
  return sound || bytes.includes('/Encrypt');
}

function* streamsOf(bytes: Buffer): Generator<{ dictionary: string; data: Buffer }> {
  for (let at = bytes.indexOf('stream'); at >= 0; at = bytes.indexOf('stream', at + 1)) {
    const before = bytes.toString('latin1', Math.max(0, at - DICTIONARY_LENGTH), at);
    if (!before.trimEnd().endsWith('>>')) continue;
    const start = at + (bytes.toString('latin1', at, at + 8) === 'stream\r\n' ? 8 : 7);
    at = bytes.indexOf('endstream', start);
    if (at < 0) return;
    yield { dictionary: before.slice(before.lastIndexOf('obj') + 1), data: bytes.subarray(start, at) };
  }
}

function tooLarge(file: string, what: string): UptagError {
  return new UptagError('too-large', `Unzipped, it holds ${what}. If it is a real document, split it into smaller ones.`, file);
}
