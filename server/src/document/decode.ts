import { isUtf8 } from 'node:buffer';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { UptagError } from './problem';

/** Word and site generators put long comments before the label, which browsers look for only in the first kilobyte. */
const LABEL_WINDOW = 8192;

/**
 * The text of a file, without its byte order mark. The mark, an XML declaration or a `meta` element names the encoding.
 * `encoding` serves the files that would otherwise be read as UTF-8 and are not, so one setting is safe for a mixed collection.
 */
export function decodeText(content: Uint8Array, file: string, encoding?: string): string {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const userEncoding = getEncoding(bytes, { defaultEncoding: 'UTF-8', maxBytes: LABEL_WINDOW });
  if (userEncoding !== 'UTF-8' || isUtf8(bytes)) return decodeBuffer(bytes, { userEncoding, maxBytes: 3 });
  if (getEncoding(bytes, { defaultEncoding: 'UTF-8', userEncoding: encoding, maxBytes: 3 }) !== 'UTF-8') {
    return decodeBuffer(bytes, { userEncoding: encoding });
  }
  const cause = encoding ? `The file cannot be read as "${encoding}".` : 'The file is not UTF-8 and names no other encoding.';
  const advice = 'Give its encoding with --encoding (windows-1252, for example), or as "encoding" in uptag.json.';
  throw new UptagError('unknown-encoding', `${cause} ${advice}`, file);
}
