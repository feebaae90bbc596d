import type { PdfFile } from './engine';
import type { Line } from './model';

/** A point that links lead to. */
interface Destination {
  name: string;
  page: number;
  x?: number;
  y?: number;
}

/** Gives names to the places that the links of a file point at. */
export class Destinations {
  private readonly known = new Map<string, Destination | undefined>();

  constructor(private readonly pdf: PdfFile) {}

  /** `target` is a name, or an explicit destination (ISO 32000-1, 12.3.2). Undefined if it leads nowhere. */
  async find(target: string | unknown[]): Promise<Destination | undefined> {
    const key = JSON.stringify(target);
    if (!this.known.has(key)) this.known.set(key, await this.locate(target).catch(() => undefined));
    return this.known.get(key);
  }

  async pageOf(target: string | unknown[]): Promise<number | undefined> {
    return (await this.locate(target).catch(() => undefined))?.page;
  }

  /** Anchors each destination in the first line that reaches below it, in its column if there is one. The lines are in reading order. */
  anchor(linesByPage: Map<number, Line[]>): void {
    for (const destination of this.known.values()) {
      if (!destination) continue;
      const { name, page, x = 0, y = 0 } = destination;
      const all = linesByPage.get(page) ?? [];
      const below = all.filter(({ bottom }) => bottom > y + 3);
      const found = below.find(({ right }) => right > x) ?? below[0] ?? linesByPage.get(page + 1)?.[0] ?? all.at(-1);
      if (found) (found.anchors ??= []).push(name);
    }
  }

  private async locate(target: string | unknown[]): Promise<Destination | undefined> {
    const explicit = typeof target === 'string' ? await this.pdf.getDestination(target) : target;
    if (!explicit) return undefined;
    const [reference, kind, ...numbers] = explicit;
    const page = 1 + (typeof reference === 'number' ? reference : await this.pdf.getPageIndex(reference));
    const [left, top] = kind.name === 'XYZ' ? numbers : kind.name === 'FitR' ? [numbers[0], numbers[3]] : [null, /H$/.test(kind.name) ? numbers[0] : null];
    const [x, y] = (await this.pdf.getPage(page)).getViewport({ scale: 1 }).convertToViewportPoint(left ?? 0, top ?? 0);
    const name = typeof target === 'string' ? target : `page-${page}-${this.known.size + 1}`;
    return { name, page, x: typeof left === 'number' ? x : undefined, y: typeof top === 'number' ? y : undefined };
  }
}
