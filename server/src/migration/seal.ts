import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { hashOf } from './files';
import { statOf } from './paths';

const OPENING = '<?uptag ';
const SEAL = /^<\?uptag (?:images="([\da-f ]*)" )?hash="([\da-f]+)"\?>\s*$/;

/** Ends a result with the processing instruction by which a person's edits to it, or to its images, are noticed. */
export function seal(xml: string, imageMarks: readonly string[] = []): string {
  const images = imageMarks.length > 0 ? `images="${[...new Set(imageMarks)].join(' ')}" ` : '';
  return `${xml}${OPENING}${images}hash="${hashOfText(xml)}"?>\n`;
}

export function imageMark(data: Uint8Array): string {
  return hashOf(data).slice(0, 8);
}

/** Splits a result from its seal. It is `intact` if only its line ends have changed since it was written. */
export function unseal(text: string): { xml: string; intact: boolean; imageMarks: string[] } {
  const start = text.lastIndexOf(OPENING);
  const match = start < 0 ? null : SEAL.exec(text.slice(start));
  if (!match) return { xml: text, intact: false, imageMarks: [] };
  const xml = text.slice(0, start);
  return { xml, intact: match[2] === hashOfText(xml), imageMarks: match[1]?.split(' ') ?? [] };
}

/** Whether the file was once written by Uptag, going by its last bytes. */
export function looksLikeResult(file: string): boolean {
  if (!statOf(file)?.isFile()) return false;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const tail = Buffer.alloc(64);
    const length = readSync(descriptor, tail, 0, tail.length, Math.max(0, fstatSync(descriptor).size - tail.length));
    return / hash="[\da-f]{32}"\?>\s*$/.test(tail.toString('latin1', 0, length));
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The same for a text whatever its line ends, and with or without a byte order mark. */
export function hashOfText(text: string): string {
  return hashOf(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
}
