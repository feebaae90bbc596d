import type { Pins } from '../convert/pins';
import { type Leaf, OBJECT, type SourceDocument } from '../document/source';
import { type Settled, withRoot } from '../review/settle';

/** A stretch of a source that becomes one result. */
export interface Part {
  /** The index of its first leaf in the whole source. */
  first: number;
  document: SourceDocument;
  /** A file name without its ending, made from the heading and unique in the source. */
  name: string;
  title: string;
  /** That of its heading. 0 for what comes before the first. */
  level: number;
}

const NAME_LENGTH = 48;
const NESTED = new Set(['td', 'th', 'li', 'note', 'textbox']);

const latest = new WeakMap<SourceDocument, { level: number; parts: Part[] }>();

/**
 * Cuts before each heading of at most that level. A heading inside a table, list, note or text box cuts nothing, nor does level 0.
 * The same source gives the same objects, under which the converter remembers its work.
 */
export function cutIntoParts(source: SourceDocument, level: number): readonly Part[] {
  let known = latest.get(source);
  if (known?.level !== level) latest.set(source, (known = { level, parts: cut(source, level) }));
  return known.parts;
}

function cut(source: SourceDocument, level: number): Part[] {
  const { leaves } = source;
  const cuts = leaves.flatMap((leaf, index) => (cutsAt(leaf, leaves[index - 1], level) ? index : []));
  if (cuts.length === 0) return [{ first: 0, document: source, name: '', title: source.title ?? '', level: 0 }];
  // Navigation before the first heading is no part of its own.
  const hasFront = leaves.slice(0, cuts[0]).some((leaf) => leaf.text && !leaf.furniture);
  const headings: (number | undefined)[] = hasFront ? [undefined, ...cuts] : cuts;
  const taken = new Set<string>();

  return headings.map((heading, index) => {
    const first = index === 0 ? 0 : (heading as number);
    const own = leaves.slice(first, headings[index + 1]);
    const leaf = heading === undefined ? own.find(({ text, furniture }) => text && !furniture) : leaves[heading];
    const title = leaf?.text.slice(leaf.typedMarker ?? 0).replaceAll(OBJECT, '').trim() ?? '';
    const document: SourceDocument = {
      ...source,
      title: heading === undefined ? source.title : title,
      leaves: own,
      omitted: index === 0 ? source.omitted : [],
      problems: index === 0 ? source.problems : [],
    };
    return { first, document, name: uniqueName(title, taken), title, level: heading === undefined ? 0 : (leaf?.box.headingLevel ?? 0) };
  });
}

/** The pins of each part, by the part's own leaf numbers. */
export function pinsOfParts(parts: readonly Part[], { pins, partTypes }: Settled): Pins[] {
  const sorted = [...pins.leaves].sort(([a], [b]) => a - b);
  let next = 0;
  return parts.map(({ first, document }) => {
    const end = first + document.leaves.length;
    const leaves = new Map<number, (typeof sorted)[number][1]>();
    for (; next < sorted.length && sorted[next][0] < end; next++) leaves.set(sorted[next][0] - first, sorted[next][1]);
    const root = partTypes.get(first) ?? pins.root;
    return root ? withRoot({ leaves }, root) : { leaves };
  });
}

/** The documents in a text that holds several. A result has no `<` in its text, so no line of it begins with a declaration. */
export function separateParts(xml: string): string[] {
  return xml.split(/(?=^<\?xml )/m);
}

function cutsAt(leaf: Leaf, before: Leaf | undefined, level: number): boolean {
  if (!leaf.text || leaf.furniture || (leaf.box.headingLevel ?? Infinity) > level || before?.box === leaf.box) return false;
  for (let box = leaf.box.parent; box; box = box.parent) if (NESTED.has(box.tag)) return false;
  return true;
}

function uniqueName(title: string, taken: Set<string>): string {
  const words = title.normalize('NFC').toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? ['part'];
  const characters = [...words.join('-')];
  const stem = characters.length > NAME_LENGTH ? characters.slice(0, NAME_LENGTH + 1).join('').replace(/-[^-]*$/, '') : characters.join('');
  // Windows keeps these names for devices.
  const safe = stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1-part');
  let name = safe;
  for (let count = 2; taken.has(name); count++) name = `${safe}-${count}`;
  taken.add(name);
  return name;
}
