import { TextDocument } from 'vscode-languageserver-textdocument';
import { sourceSpans } from '../document/places';
import type { SourceDocument } from '../document/source';
import type { Location, Position, Range, Target } from '../protocol';
import type { Reviewed } from './reviewed';
import { suggestionAt } from './suggestions';
import { uriOf } from './uris';

const known = new WeakMap<SourceDocument, Places>();

export function locationOf(reviewed: Reviewed, target: Target): Location {
  const words = suggestionAt(reviewed, target) ?? { start: target.start, end: target.end ?? target.start };
  return { uri: uriOf(reviewed.file), target, range: Places.of(reviewed.source)?.rangeOf(target.leaf, words) };
}

/** The way between a leaf's text and the lines of its file. It goes by the text that was read, which the editor's may have left behind. */
export class Places {
  private readonly lines: TextDocument;
  /** The leaves by their place in the file. A note stands elsewhere in the reading order. */
  private readonly order: { leaf: number; start: number; end: number }[];
  private readonly spans: ReturnType<typeof sourceSpans>[] = [];

  private constructor(
    private readonly source: SourceDocument,
    markup: string,
  ) {
    this.lines = TextDocument.create('', '', 0, markup);
    const placed = source.leaves.flatMap(({ text, place: { start, end } }, leaf) => (text && start !== undefined && end !== undefined ? { leaf, start, end } : []));
    this.order = placed.sort((first, second) => first.start - second.start);
  }

  /** Undefined for a source that is not text. */
  static of(source: SourceDocument): Places | undefined {
    if (source.markup !== undefined && !known.has(source)) known.set(source, new Places(source, source.markup));
    return known.get(source);
  }

  markupRange(start: number, end: number): Range {
    return { start: this.lines.positionAt(start), end: this.lines.positionAt(end) };
  }

  /** Of a stretch of a leaf's text. */
  rangeOf(leaf: number, { start, end }: { start: number; end: number }): Range {
    const { text, place } = this.source.leaves[leaf];
    if (start === 0 && end === text.length) return this.markupRange(place.start ?? 0, place.end ?? 0);
    const { starts, ends } = this.spansOf(leaf);
    return this.markupRange(starts[start], ends[Math.max(start, end - 1)]);
  }

  leavesIn(range: Range): number[] {
    const [from, to] = this.offsetsOf(range);
    return this.order.filter(({ start, end }) => end >= from && start <= to).map(({ leaf }) => leaf);
  }

  /** The leaf at a position, or else the next one, or else the last. */
  leafNear(position: Position): number | undefined {
    const offset = this.lines.offsetAt(position);
    return (this.order.find(({ end }) => end >= offset) ?? this.order.at(-1))?.leaf;
  }

  /** The stretch of a leaf that a range covers, without white space at its ends. A cursor among the tags means the leaf on its line. */
  textAt(range: Range): { leaf: number; start: number; end: number } | undefined {
    const [from, to] = this.offsetsOf(range);
    const line = { start: { line: range.start.line, character: 0 }, end: { line: range.end.line, character: Number.MAX_SAFE_INTEGER } };
    const onLine = this.leavesIn(line);
    const leaf = onLine.find((index) => (this.source.leaves[index].place.end ?? 0) >= from) ?? onLine.at(-1);
    if (leaf === undefined) return undefined;

    const { text } = this.source.leaves[leaf];
    const { starts, ends } = this.spansOf(leaf);
    const start = ends.findIndex((offset) => offset > from);
    if (start < 0) return { leaf, start: text.length, end: text.length };
    const words = text.slice(start, starts.findLastIndex((offset) => offset < to) + 1);
    if (from === to || !words.trim()) return { leaf, start, end: start };
    return { leaf, start: start + words.search(/\S/), end: start + words.trimEnd().length };
  }

  private offsetsOf({ start, end }: Range): [number, number] {
    return [this.lines.offsetAt(start), this.lines.offsetAt(end)];
  }

  private spansOf(leaf: number): ReturnType<typeof sourceSpans> {
    return (this.spans[leaf] ??= sourceSpans(this.source, this.source.leaves[leaf]));
  }
}
