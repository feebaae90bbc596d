import { MAX_NESTING } from '../document/limits';
import { UptagError, type Place, type Problem } from '../document/problem';
import { OBJECT, type Anchor, type Box, type Leaf, type Omission, type Run, type SourceDocument, type TextStyle } from '../document/source';

const PLAIN_STYLE: Readonly<TextStyle> = { flags: 0, size: 12, font: '', color: '', background: '', name: '' };

/** What a piece of text has besides its characters. Neighbours that agree in style, link and element become one run. */
export interface Format {
  /** From `DocumentBuilder.style`. */
  style: TextStyle;
  link?: string;
  /** Any value that stands for the inline element of the source. */
  element?: unknown;
}

export function createBox(tag: string, parent: Box | undefined, properties?: Partial<Box>): Box {
  // With all fields from the start, boxes have one shape, which the JavaScript engine reads much faster.
  const box: Box = {
    tag, parent, depth: parent ? parent.depth + 1 : 0, name: '', look: {},
    headingLevel: undefined, preformatted: undefined, attributes: undefined, cell: undefined, grid: undefined,
  };
  return properties ? Object.assign(box, properties) : box;
}

export function createLeaf(text: string, runs: Run[], box: Box, place: Place): Leaf {
  return {
    text, runs, box, place,
    afterBreak: undefined, anchors: undefined, indexTerms: undefined, marker: undefined, typedMarker: undefined, furniture: undefined,
  };
}

export function nestingError(file: string, place?: Place): UptagError {
  return new UptagError('too-deep', `The content is nested more than ${MAX_NESTING} levels deep, which is past the limit.`, file, place);
}

const LOOSE_SPACE = /[\t\n\f\r][ \t\n\f\r]*| [ \t\n\f\r]+/g;
/** What XML cannot hold, and what would pass for an object. Each becomes a space, so that the words beside it stay apart. */
// eslint-disable-next-line no-control-regex -- control characters are what it is to find
const NO_TEXT = /[\0-\x08\v\f\x0e-\x1f\ufffc\ufffe\uffff]/g;

/**
 * Collects the leaves of one document: `startLeaf`, any number of `add…` calls, `endLeaf`.
 *
 * A reader may leave to `analyseLayout`: blank leaves, empty cells and gaps in a grid, the depth of boxes that it has
 * moved, and joining code paragraphs (give each a `p` box with `preformatted`, so that its spaces survive until then).
 */
export class DocumentBuilder {
  readonly root = createBox('body', undefined);
  readonly leaves: Leaf[] = [];
  readonly omitted: Omission[] = [];
  readonly problems: Problem[] = [];
  private readonly styles = new Map<string, TextStyle>();
  private leafBox = this.root;
  private place: Place | undefined;
  private pieces: string[] = [];
  private length = 0;
  private runs: Run[] = [];
  private element: unknown;
  private afterSpace = true;
  private anchors: Anchor[] = [];
  private indexTerms: NonNullable<Leaf['indexTerms']> = [];

  constructor(
    private readonly format: SourceDocument['format'],
    readonly file: string,
  ) {}

  /** Whether the open leaf has nothing in it yet. */
  get isEmpty(): boolean {
    return this.length === 0;
  }

  /** The document's one object for this style. */
  style(properties: Partial<TextStyle>): TextStyle {
    const { flags, size, font, color, background, name } = { ...PLAIN_STYLE, ...properties };
    const key = `${flags}|${size}|${font}|${color}|${background}|${name}`;
    let style = this.styles.get(key);
    if (!style) this.styles.set(key, (style = { flags, size, font, color, background, name }));
    return style;
  }

  box(tag: string, parent: Box, properties?: Partial<Box>): Box {
    if (parent.depth >= MAX_NESTING) throw nestingError(this.file, this.place);
    return createBox(tag, parent, properties);
  }

  /** Without a place, the leaf gets the source offsets of its runs. */
  startLeaf(box: Box, place?: Place): void {
    this.leafBox = box;
    this.place = place;
  }

  /** White space is collapsed, unless the leaf's box is preformatted. */
  addText(text: string, format: Format, sourceStart?: number, sourceEnd?: number): void {
    let piece = text.replace(NO_TEXT, ' ');
    if (this.leafBox.preformatted) {
      piece = piece.replace(/\r\n?/g, '\n');
    } else {
      piece = piece.replace(LOOSE_SPACE, ' ');
      if (this.afterSpace && piece[0] === ' ') piece = piece.slice(1);
    }
    if (!piece) return;
    this.afterSpace = piece[piece.length - 1] === ' ';
    const last = this.runs[this.runs.length - 1];
    if (last && !last.object && last.style === format.style && last.link === format.link && this.element === format.element) {
      this.pieces.push(piece);
      last.end = this.length += piece.length;
      if (sourceEnd !== undefined) last.sourceEnd = sourceEnd;
    } else {
      this.addRun(piece, format, sourceStart, sourceEnd);
    }
  }

  addObject(object: NonNullable<Run['object']>, format: Format, sourceStart?: number, sourceEnd?: number): void {
    this.addRun(OBJECT, format, sourceStart, sourceEnd).object = object;
    this.afterSpace = false;
  }

  /** The next text starts a run of its own, so that no run's source offsets take in text that was left out. */
  endRun(): void {
    this.element = this;
  }

  /** Anchors and index terms that no text follows in their leaf's place go to the next leaf. */
  addAnchor(name: string): void {
    this.anchors.push({ name, offset: this.length });
  }

  addIndexTerm(levels: string[]): void {
    this.indexTerms.push({ offset: this.length, levels });
  }

  /** Adds the leaf to the document, unless it is empty. An empty line of code is kept. */
  endLeaf(): Leaf | undefined {
    const box = this.leafBox;
    if (this.length === 0 && !(box.preformatted && box.tag === 'p')) return undefined;
    let text = this.pieces.join('');
    const runs = this.runs;
    if (this.afterSpace && !box.preformatted) {
      text = text.slice(0, -1);
      const last = runs[runs.length - 1];
      if (--last.end === last.start) runs.pop();
    }
    const leaf = createLeaf(text, runs.slice(), box, this.place ?? { start: runs[0]?.sourceStart, end: runs.at(-1)?.sourceEnd });
    this.attachPoints(leaf);
    this.leaves.push(leaf);
    this.pieces = [];
    this.runs = [];
    this.length = 0;
    this.afterSpace = true;
    return leaf;
  }

  omit(text: string, reason: string, place: Place): void {
    const words = text.replace(/\s+/g, ' ').trim();
    if (words) this.omitted.push({ text: words, reason, place });
  }

  finish(title?: string): SourceDocument {
    const last = this.leaves.at(-1);
    if (last) this.attachPoints(last, last.text.length);
    return { format: this.format, ...(title && { title }), leaves: this.leaves, omitted: this.omitted, problems: this.problems };
  }

  private addRun(piece: string, { style, link, element }: Format, sourceStart?: number, sourceEnd?: number): Run {
    const start = this.length;
    const end = (this.length += piece.length);
    const run: Run = { start, end, style, link, object: undefined, sourceStart, sourceEnd };
    this.pieces.push(piece);
    this.runs.push(run);
    this.element = element;
    return run;
  }

  private attachPoints(leaf: Leaf, offset?: number): void {
    if (this.anchors.length === 0 && this.indexTerms.length === 0) return;
    const placed = <T extends { offset: number }>(point: T): T => ({ ...point, offset: offset ?? Math.min(point.offset, leaf.text.length) });
    if (this.anchors.length > 0) leaf.anchors = (leaf.anchors ?? []).concat(this.anchors.splice(0).map(placed));
    if (this.indexTerms.length > 0) leaf.indexTerms = (leaf.indexTerms ?? []).concat(this.indexTerms.splice(0).map(placed));
  }
}
