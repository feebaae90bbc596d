import { type Box, type Leaf, OBJECT, type Run, type SourceDocument, type TextStyle } from '../document/source';
import type { Range } from './anchors';
import { FORMATS, type LeafConditions, type Rule, type TextConditions } from './rules';

/** A leaf, or words of it, that a rule is about. */
export interface Match {
  leaf: number;
  range?: Range;
}

/** All that the rule matches in a source, in order. Single decisions may still overrule some. */
export function findMatches(source: SourceDocument, { leaves = {}, spans }: Rule): Match[] {
  const fits = leafMatcher(leaves);
  const rangesIn = spans && spanMatcher(spans);
  const matches: Match[] = [];
  source.leaves.forEach((leaf, index) => {
    if (!leaf.text || !fits(leaf)) return;
    if (rangesIn) for (const range of rangesIn(leaf)) matches.push({ leaf: index, range });
    else matches.push({ leaf: index });
  });
  return matches;
}

/** The run whose style covers most of the leaf. */
export function prevailingRun({ runs }: Leaf): Run {
  if (runs.length === 1) return runs[0];
  const lengths = new Map<TextStyle, number>();
  for (const { style, start, end } of runs) lengths.set(style, (lengths.get(style) ?? 0) + end - start);
  return runs.reduce((best, run) => ((lengths.get(run.style) ?? 0) > (lengths.get(best.style) ?? 0) ? run : best));
}

/** The formats that all of the leaf has, such as a heading's bold. They do not set any of its words apart. */
export function sharedFlags({ runs, text }: Leaf): number {
  return runs.reduce((flags, run) => (run.object || !text.slice(run.start, run.end).trim() ? flags : flags & run.style.flags), -1);
}

const NEUTRAL_TAGS = new Set(['body', 'div', 'section', 'article', 'main', 'center', 'tr', 'tbody']);

/** The tags of the containers around a box, outermost first, without those that only group. */
export function containersOf(box: Box): string[] {
  const tags: string[] = [];
  for (let outer = box.parent; outer; outer = outer.parent) if (outer.parent && !NEUTRAL_TAGS.has(outer.tag)) tags.push(outer.tag);
  return tags.reverse();
}

export function isBoxed(box: Box): boolean {
  for (let outer: Box | undefined = box; outer?.parent; outer = outer.parent) if (outer.look.border || outer.look.background) return true;
  return false;
}

export function isImage({ text, runs }: Leaf): boolean {
  return text === OBJECT && runs[0].object?.kind === 'image';
}

function leafMatcher(conditions: LeafConditions): (leaf: Leaf) => boolean {
  const { style, tag, inside, heading, align, indent, boxed, image, text, link, ...look } = conditions;
  const pattern = text === undefined ? undefined : new RegExp(text, 'u');
  const hasLook = Object.keys(look).length > 0 ? lookMatcher(look) : undefined;
  return (leaf) => {
    const { box } = leaf;
    return (
      (tag === undefined || box.tag.toLowerCase() === tag.toLowerCase()) &&
      (style === undefined || hasName(box.name, style)) &&
      (heading === undefined || (box.headingLevel ?? 0) === heading) &&
      (align === undefined || (box.look.align ?? 'left') === align) &&
      (indent === undefined || Math.abs((box.look.indent ?? 0) - indent) <= 1) &&
      (image === undefined || isImage(leaf) === image) &&
      (link === undefined || leaf.runs.every((run) => run.link !== undefined) === link) &&
      (boxed === undefined || isBoxed(box) === boxed) &&
      (inside === undefined || `/${containersOf(box).join('/')}`.endsWith(`/${inside}`)) &&
      (!hasLook || hasLook(prevailingRun(leaf).style, 0)) &&
      (!pattern || pattern.test(leaf.text))
    );
  };
}

function spanMatcher({ whole, text, style, link, ...look }: NonNullable<Rule['spans']>): (leaf: Leaf) => Range[] {
  const pattern = text === undefined ? undefined : new RegExp(text, 'gu');
  const hasLook = lookMatcher(look);
  return (leaf) => {
    const shared = whole || look.format === undefined ? 0 : sharedFlags(leaf);
    const stretches: Range[] = [];
    for (const run of leaf.runs) {
      if (run.object || !hasLook(run.style, shared)) continue;
      if ((style !== undefined && !hasName(run.style.name, style)) || (link !== undefined && (run.link !== undefined) !== link)) continue;
      const last = stretches.at(-1);
      if (last?.end === run.start) last.end = run.end;
      else stretches.push({ start: run.start, end: run.end });
    }
    return stretches
      .map((stretch) => trim(leaf.text, stretch))
      .filter(({ start, end }) => whole === undefined || whole === (end - start === leaf.text.trim().length))
      .flatMap((stretch) => {
        if (!pattern) return stretch;
        const found = [...leaf.text.slice(stretch.start, stretch.end).matchAll(pattern)];
        return found.map((match) => trim(leaf.text, { start: stretch.start + match.index, end: stretch.start + match.index + match[0].length }));
      })
      .filter(({ start, end }) => start < end);
  };
}

function lookMatcher({ format, size, font, color, background }: TextConditions): (style: TextStyle, ignoredFlags: number) => boolean {
  const flags = format?.split(' ').reduce((sum, name) => sum | (FORMATS[name] ?? 0), 0);
  return (style, ignoredFlags) =>
    (flags === undefined || (style.flags & ~ignoredFlags) === flags) &&
    (size === undefined || Math.abs(style.size - size) < 0.3) &&
    (font === undefined || style.font === font.toLowerCase()) &&
    (color === undefined || style.color === color.toLowerCase()) &&
    (background === undefined || style.background === background.toLowerCase());
}

/** A name is a Word style, which may hold spaces, or a list of classes. Word's HTML leaves out the spaces of a style's name. */
function hasName(name: string, wanted: string): boolean {
  const squeeze = (text: string) => text.toLowerCase().replaceAll(' ', '');
  return squeeze(name) === squeeze(wanted) || (wanted.startsWith('.') && name.split(' ').includes(wanted.slice(1)));
}

function trim(text: string, { start, end }: Range): Range {
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}
