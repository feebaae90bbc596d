import type { Image } from '../../document/source';
import { unescapeAddress } from './addresses';
import type { Computed } from './cascade';
import { parseLength } from './css-values';
import type { Element } from './element';

/** Finds a file that is packed with the page, as in an .mht. */
export type Attachments = (address: string) => Uint8Array | undefined;

/** Makes the images of one page, and names those that are embedded. */
export class PageImages {
  private readonly names = new Map<string, string>();

  constructor(private readonly attachments?: Attachments) {}

  fromElement({ attributes }: Element, { own }: Computed): Image | undefined {
    const address = (attributes.src ?? attributes.data ?? '').trim();
    if (!address) return undefined;
    const alt = (attributes.alt ?? attributes['o:title'])?.replace(/\s+/g, ' ').trim();
    const width = dimension(attributes.width ?? own.get('width'));
    const height = dimension(attributes.height ?? own.get('height'));
    return { kind: 'image', ...this.locate(address), ...(alt && { alt }), ...(width && { width }), ...(height && { height }) };
  }

  fromSvg(source: string): Image {
    const svg = /^<svg[^>]*\sxmlns=/.test(source) ? source : source.replace(/^<svg/i, '<svg xmlns="http://www.w3.org/2000/svg"');
    return { kind: 'image', address: this.nameFor(svg, 'svg'), data: Buffer.from(svg) };
  }

  private locate(address: string): Pick<Image, 'address' | 'data'> {
    const inline = /^data:([^,]*),/i.exec(address);
    if (inline) {
      const content = unescapeAddress(address.slice(inline[0].length));
      const data = Buffer.from(content, /;base64/i.test(inline[1]) ? 'base64' : 'utf8');
      return { address: this.nameFor(address, /\/(?:x-)?([a-z]+)/i.exec(inline[1])?.[1] ?? 'png'), data };
    }
    const data = this.attachments?.(address);
    return data ? { address: this.nameFor(address, /\.(\w+)$/.exec(address)?.[1] ?? 'png'), data } : { address };
  }

  private nameFor(address: string, extension: string): string {
    const name = this.names.get(address) ?? `image${this.names.size + 1}.${extension.toLowerCase()}`;
    this.names.set(address, name);
    return name;
  }
}

function dimension(given: string | undefined): string | undefined {
  const value = given?.trim().toLowerCase() ?? '';
  if (/^[\d.]+%?$/.test(value)) return value;
  const points = parseLength(value, 12);
  return points ? String(Math.round(points / 0.75)) : undefined;
}
