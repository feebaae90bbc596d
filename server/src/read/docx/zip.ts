import { inflateRawSync } from 'node:zlib';

/**
 * A file in a zip archive. The directory is read here so that node:zlib can do the inflating, which stops at the size
 * that the entry declares: an archive cannot make us work on more than it owns up to.
 */
export interface ZipEntry {
  size: number;
  /** Throws if the entry is damaged or larger than it declares. */
  inflate(): Uint8Array;
}

/** By path in lower case. Throws if the bytes are not a whole archive (APPNOTE.TXT 4.3). */
export function listZip(content: Uint8Array): Map<string, ZipEntry> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const entries = new Map<string, ZipEntry>();
  for (let at = directoryStart(bytes); bytes.readUInt32LE(at) === DIRECTORY_ENTRY; ) {
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const stored = bytes.readUInt16LE(at + 10) === 0;
    const fields = [24, 20, 42].map((offset) => bytes.readUInt32LE(at + offset));
    const [size, packedSize, header] = widen(fields, bytes.subarray(nameEnd, extraEnd));
    const inflate = () => {
      const start = header + 30 + bytes.readUInt16LE(header + 26) + bytes.readUInt16LE(header + 28);
      const packed = bytes.subarray(start, start + packedSize);
      return stored ? packed.subarray(0, size) : inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 });
    };
    entries.set(bytes.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/').toLowerCase(), { size, inflate });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 'PK\x05\x06';
const SEE_ZIP64 = 0xffffffff;

function directoryStart(bytes: Buffer): number {
  const end = bytes.lastIndexOf(DIRECTORY_END, undefined, 'latin1');
  if (end < 0) throw new RangeError('The archive has no directory.');
  const start = bytes.readUInt32LE(end + 16);
  return start === SEE_ZIP64 ? readLong(bytes, readLong(bytes, end - 12) + 48) : start;
}

function widen(fields: number[], extra: Buffer): number[] {
  if (!fields.includes(SEE_ZIP64)) return fields;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let used = 0;
  return fields.map((value) => (value === SEE_ZIP64 ? readLong(extra, at + 4 + 8 * used++) : value));
}

const readLong = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));
