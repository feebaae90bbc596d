import type { LeafView, Outline, Page } from '../../../../server/src/protocol';
import { element, withAttributes } from '../dom';
import type { Ask } from '../host';
import type { ReviewCalls } from '../messages';
import { drawPage, leavesOf } from './draw-page';

const LINE_HEIGHT = 26;
const KEPT_IMAGES = 200;

/**
 * The document, of which only the pages near the viewport and the cursor are fetched and drawn. The others are
 * empty boxes of about the right height, so a long document costs what a short one does.
 */
export class Pages {
  private outline?: Outline;
  private sheets: HTMLElement[] = [];
  private readonly drawn = new Map<number, { digest: string; leaves: LeafView[] }>();
  private readonly near = new Set<number>();
  private readonly images = new Map<string, HTMLElement>();
  private readonly observer: IntersectionObserver;
  private cursorPage = 0;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly ask: Ask<ReviewCalls>,
    onScrolledToNewPage: () => void,
  ) {
    const notice = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) this.near[isIntersecting ? 'add' : 'delete'](Number(target.getAttribute('data-page')));
      onScrolledToNewPage();
    };
    this.observer = new IntersectionObserver(notice, { root: viewport, rootMargin: '150% 0px' });
  }

  /** Fetches the pages in reach that have changed. */
  async update(outline: Outline): Promise<void> {
    if (outline.revision !== this.outline?.revision) this.layOut(outline);
    this.outline = outline;
    await this.fetch(this.inReach());
  }

  /** Draws what scrolling has brought near, and lets go of what it has left behind. */
  async follow(): Promise<void> {
    const reach = this.inReach();
    for (const index of this.drawn.keys()) if (!reach.includes(index)) this.release(index);
    await this.fetch(reach.filter((index) => !this.drawn.has(index)));
  }

  /** Has the leaf drawn, and keeps it so until another is asked for. */
  async hold(leaf: number): Promise<LeafView | undefined> {
    this.cursorPage = this.outline?.pages.findLastIndex((page) => page.first <= leaf) ?? 0;
    if (!this.drawn.has(this.cursorPage)) await this.fetch([this.cursorPage]);
    return this.drawn.get(this.cursorPage)?.leaves.find((view) => view.index === leaf);
  }

  private inReach(): number[] {
    return [...new Set([...this.near, this.cursorPage])];
  }

  private layOut({ pages }: Outline): void {
    const { scrollTop } = this.viewport;
    this.observer.disconnect();
    this.images.clear();
    this.drawn.clear();
    this.sheets = pages.map(({ lines }, index) => {
      const sheet = withAttributes(element('div', 'page'), { 'data-page': index });
      sheet.style.height = `${lines * LINE_HEIGHT}px`;
      this.observer.observe(sheet);
      return sheet;
    });
    this.viewport.replaceChildren(...this.sheets);
    this.viewport.scrollTop = scrollTop;
  }

  private async fetch(indexes: number[]): Promise<void> {
    const wanted = indexes.filter((index) => this.sheets[index]).map((index) => ({ index, digest: this.drawn.get(index)?.digest }));
    if (!this.outline || wanted.length === 0) return;
    const { revision } = this.outline;
    const pages = await this.ask('pages', { revision, wanted });
    if (revision === this.outline.revision) for (const page of pages) this.draw(page, revision);
  }

  private draw({ index, digest, content }: Page, revision: string): void {
    // Scrolling and a refresh may both have asked for it, and drawing it again would lose the cursor.
    if (this.drawn.get(index)?.digest === digest) return;
    this.drawn.set(index, { digest, leaves: leavesOf(content) });
    this.sheets[index].replaceChildren(...drawPage(content, (leaf, start, label) => this.image(revision, leaf, start, label)));
    this.sheets[index].style.height = '';
  }

  private release(index: number): void {
    const sheet = this.sheets[index];
    sheet.style.height = `${sheet.getBoundingClientRect().height}px`;
    sheet.replaceChildren();
    this.drawn.delete(index);
  }

  /** An image is loaded once, so that drawing its page again neither flickers nor moves the text. */
  private image(revision: string, leaf: number, start: number, label: string): HTMLElement {
    const key = `${leaf} ${start}`;
    const known = this.images.get(key);
    if (known) return known;
    const frame = element('span', 'picture', element('span', 'placeholder', `Image: ${label}`));
    this.images.set(key, frame);
    if (this.images.size > KEPT_IMAGES) this.images.delete([...this.images.keys()][0]);
    this.ask('image', { revision, target: { leaf, start } }).then(
      (src) => src && frame.replaceChildren(withAttributes(element('img'), { src, alt: label })),
      () => this.images.delete(key),
    );
    return frame;
  }
}
