import { crc32, deflateSync } from 'node:zlib';

/** Pixels as pdf.js decodes them. */
export interface Bitmap {
  width: number;
  height: number;
  /** 1 for one bit a pixel, 2 for RGB, 3 for RGBA. */
  kind: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** By kind: bits per pixel, then PNG's bit depth and colour type. */
const LAYOUTS = [[1, 1, 0], [24, 8, 2], [32, 8, 6]];

export function encodePng({ width, height, kind, data }: Bitmap): Uint8Array {
  const [bits, depth, colorType] = LAYOUTS[kind - 1];
  const stride = Math.ceil((width * bits) / 8);
  // Each row begins with its filter type, 0 for none.
  const rows = new Uint8Array((stride + 1) * height);
  for (let row = 0; row < height; row++) rows.set(data.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  const header = Buffer.concat([integer(width), integer(height), Buffer.from([depth, colorType, 0, 0, 0])]);
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([signature, chunk('IHDR', header), chunk('IDAT', deflateSync(rows, { level: 3 })), chunk('IEND', Buffer.alloc(0))]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([integer(data.length), body, integer(crc32(body))]);
}

function integer(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
