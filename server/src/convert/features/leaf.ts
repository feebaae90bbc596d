import { BOLD } from '../../document/source';
import { hashText, mix } from '../../ml/hash';
import type { BoxFacts } from './boxes';
import { Cue, type Features, magnitude, mix3 } from './cues';
import type { Flows } from './flows';
import { labelKind } from './labels';
import { LINKED, type Reading } from './reading';
import { hashWord, Shape, type Words } from './words';

const BAG_WORDS = 10;
const LISTING_RUNS = 8;

/** The leaf's own text, look and place in the source tree. Returns how many features lead the list as the telling ones. */
export function addLeafFeatures(reading: Reading, index: number, out: Features): number {
  const { words, facts, source } = reading;
  const { box, look, common, size, level, style, isImage, numberDepth, heading } = facts[index];
  const leaf = source.leaves[index];
  const first = reading.afterMarker(index);
  const end = words.first[index + 1];
  const length = magnitude(end - first);
  const second = first + 1 < end ? first + 1 : first;
  const lastShape = words.isSign(end - 1) ? words.shape[end - 1] : 0;
  const openingMarks = reading.wordMarks(first);

  out.add(Cue.Prior, 0, 0);
  out.add(Cue.Format, 0, look);
  out.add(Cue.Block, 0, mix(box.tag, Number(isImage)));
  out.add(Cue.Block, 1, box.name);
  out.add(Cue.Nesting, 0, mix3(box.role, box.outerRole, Number(isImage)));
  out.add(Cue.Nesting, 1, box.within);
  out.add(Cue.Format, 1, mix3(common, openingMarks, box.role));
  out.add(Cue.Opening, 0, words.hash[first]);
  out.add(Cue.Opening, 1, mix(words.hash[first], words.shape[second]));
  out.add(Cue.Length, 0, mix(length >> 1, lastShape));
  out.add(Cue.Block, 2, mix(level && level - reading.topLevel + 1, Number(Boolean(leaf.afterBreak))));
  const label = labelKind(reading, index);
  if (label) {
    // Twice, so that what a starter's label teaches when it stands alone and once outweighs the rest.
    out.add(Cue.Label, 0, label);
    out.add(Cue.Label, 0, label);
    out.add(Cue.Label, 1, mix(label, Math.sign(level)));
  }
  out.add(Cue.Outline, 0, Math.sign(label));
  if (level) out.add(Cue.Outline, 1, box === facts[reading.title]?.box ? 0 : 1 + Number(reading.isNested));
  if (box.cell?.box.cell) out.add(Cue.Position, 0, mix(Math.min(box.cell.box.cell.row, 1), Math.min(box.cell.box.cell.column, 8)));
  out.add(Cue.Wording, 2, mix3(letterCase(words, first, end), Number(leaf.anchors !== undefined), box.role));
  const telling = out.count;

  out.add(Cue.Block, 3, level);
  out.add(Cue.Block, 4, Number(isImage));
  out.add(Cue.Format, 2, common);
  out.add(Cue.Format, 3, mix(size, common));
  out.add(Cue.Format, 4, mix(hashText(style.font), hashText(style.color)));
  out.add(Cue.Format, 5, mix(box.align, Math.round(box.indent / 12)));
  out.add(Cue.Format, 6, runPattern(reading, index));
  if (style.name) out.add(Cue.Format, 7, hashText(style.name));
  let path = 0;
  for (let around: BoxFacts | undefined = box, depth = 0; around && depth < 5; around = around.parent, depth++) {
    path = mix(path, around.tag);
    if (depth % 2 === 0 || depth === 1) out.add(Cue.Nesting, 2 + depth, path);
  }
  out.add(Cue.Nesting, 8, mix(box.listDepth, box.role));
  out.add(Cue.Opening, 2, mix(words.hash[first], words.hash[second]));
  out.add(Cue.Opening, 3, mix3(words.shape[first], words.shape[second], words.shape[Math.min(first + 2, end - 1)]));
  out.add(Cue.Opening, 4, mix(words.hash[first], look));
  out.add(Cue.Opening, 5, mix3(numberDepth, Number(first > words.first[index]), Number(leaf.marker !== undefined)));
  out.add(Cue.Length, 1, length);
  out.add(Cue.Length, 2, mix(lastShape, box.role));
  out.add(Cue.Wording, 0, words.hash[end - 1]);
  if (leaf.anchors) out.add(Cue.Link, 0, lettersOf(leaf.anchors[0].name));
  const { link, object } = words.runOf(first);
  if (link !== undefined) out.add(Cue.Link, 1, mix(linkKind(link), common));
  if (object?.kind === 'image') out.add(Cue.Link, 2, lettersOf(object.address));
  if (leaf.furniture) out.add(Cue.Position, 1, hashText(leaf.furniture));
  if (box.cell?.parent?.parent?.parent) out.add(Cue.Nesting, 9, tableLook(box.cell.parent.parent.parent));
  if (heading >= 0) out.add(Cue.Heading, 0, mix(words.hash[reading.afterMarker(heading)], box.role));
  return telling;
}

/** For preformatted text: whether parts of it are bold, as what is typed in a transcript, and which sign it opens with. */
export function addListingFeatures({ words, facts, source }: Reading, index: number, out: Features): void {
  if (!facts[index].box.box.preformatted) return;
  const bold = source.leaves[index].runs.slice(0, LISTING_RUNS).reduce((flags, { style }) => flags | style.flags, 0) & ~facts[index].common & BOLD;
  const first = words.first[index];
  out.add(Cue.Format, 8, bold);
  out.add(Cue.Format, 9, mix(bold, words.isSign(first) ? words.shape[first] : 0));
  out.stress(out.count - 2);
}

/** Its first words, the leaves around it, dropped or not, and its place in the file. */
export function addSurroundings(reading: Reading, index: number, out: Features): void {
  const { facts, words } = reading;
  const first = reading.afterMarker(index);
  for (let word = first; word < words.first[index + 1] && word < first + BAG_WORDS; word++) out.add(Cue.Wording, 1, words.hash[word]);
  out.add(Cue.Position, 2, Math.min(magnitude(index), 8));
  out.add(Cue.Position, 3, Math.min(magnitude(facts.length - 1 - index), 8));
  out.add(Cue.Position, 4, mix(facts[index].look, facts[index].heading < 0 ? -1 : Math.floor((4 * index) / facts.length)));
  const isBeforeTitle = Number(index < reading.title);
  out.add(Cue.Position, 5, isBeforeTitle);
  out.add(Cue.Link, 3, mix(isBeforeTitle, Number(isAllLinks(reading, index))));
  addNeighbour(reading, index, index - 1, Cue.Before, out);
  addNeighbour(reading, index, index + 1, Cue.After, out);
  addBoundary(reading, index - 1, index, out);
}

/** What ends and begins between a kept leaf and the one before. All of these are telling. */
export function addTransition({ reading, previous, next }: Flows, index: number, out: Features): void {
  addBoundary(reading, previous[index], index, out);
  const after = next[index];
  const { facts, words } = reading;
  out.add(Cue.After, 4, after < 0 ? 0 : mix(facts[after].box.role, Number(facts[after].isImage)));
  out.add(Cue.After, 5, after < 0 ? 0 : mix(endedTags(facts[index].box, after), begunTags(facts[after].box, index)));
  const before = previous[index];
  out.add(Cue.Before, 4, before < 0 ? 0 : mix(facts[before].look, facts[index].look));
  const lastWord = before < 0 ? -1 : words.first[before + 1] - 1;
  out.add(Cue.Before, 5, lastWord < 0 ? 0 : mix(words.isSign(lastWord) ? words.shape[lastWord] : 1, words.shape[words.first[index]]));
}

/** The kept leaves on either side. */
export function addKeptNeighbours({ reading, previous, next }: Flows, index: number, out: Features): void {
  addNeighbour(reading, index, previous[index], Cue.Before, out);
  addNeighbour(reading, index, next[index], Cue.After, out);
  const further = next[index] < 0 ? -1 : next[next[index]];
  out.add(Cue.After, 6, further < 0 ? 0 : reading.facts[further].look);
  // The label that a generator put before a block, such as "Abstract", is dropped but still says what follows.
  if (index > 0 && previous[index] !== index - 1 && reading.hasWords(index - 1)) {
    out.add(Cue.Before, 7, reading.words.hash[reading.afterMarker(index - 1)]);
  }
}

/** Tells apart links within the document, to the web, to mail and to other files. */
export function linkKind(link: string): number {
  return link.startsWith('#') ? 1 : hashWord(/^[a-z]+(?=:)/i.exec(link)?.[0].replace(/s$/, '') ?? '');
}

/** The hash of a name without its digits: `fig` for `fig12`. */
export function lettersOf(name: string): number {
  return hashText(name.slice(0, 40).replace(/\d+/g, ''));
}

function addNeighbour(reading: Reading, index: number, other: number, cue: Cue, out: Features): void {
  const { facts, words } = reading;
  if (other < 0 || other >= facts.length || !reading.hasWords(other)) return out.add(cue, 0, 0);
  out.add(cue, 0, facts[other].look);
  out.add(cue, 1, mix(facts[other].look, facts[index].look));
  out.add(cue, 2, words.hash[reading.afterMarker(other)]);
  out.add(cue, 3, words.hash[words.first[other + 1] - 1]);
}

function addBoundary({ facts }: Reading, before: number, index: number, out: Features): void {
  const { box, look } = facts[index];
  const begun = begunTags(box, before);
  const ended = before < 0 ? -1 : endedTags(facts[before].box, index);
  let kinds = 0;
  let outermost = box;
  let afterRule = false;
  for (let around: BoxFacts | undefined = box; around && around.first > before; around = around.parent) {
    kinds |= around.kind;
    afterRule ||= Boolean(around.box.look.afterRule);
    outermost = around;
  }
  out.add(Cue.Nesting, 10, begun);
  out.add(Cue.Nesting, 11, mix(begun, ended));
  out.add(Cue.Nesting, 12, mix3(kinds, box.role, Number(afterRule)));
  out.add(Cue.Nesting, 13, mix(kinds, look));
  // What the new container goes on to hold.
  const last = facts[Math.max(outermost.last, index)];
  out.add(Cue.Nesting, 14, outermost.first <= before ? 0 : mix3(outermost.tag, last.box.role, Math.min(outermost.last - index, 3)));
}

function begunTags(box: BoxFacts, before: number): number {
  let tags = 0;
  for (let around: BoxFacts | undefined = box; around && around.first > before; around = around.parent) tags = mix(tags, around.tag);
  return tags;
}

function endedTags(box: BoxFacts, after: number): number {
  let tags = 0;
  for (let around: BoxFacts | undefined = box; around && around.last < after; around = around.parent) tags = mix(tags, around.tag);
  return tags;
}

/** As a menu is, but for the signs between its links. */
function isAllLinks(reading: Reading, leaf: number): boolean {
  const { words } = reading;
  for (let word = words.first[leaf]; word < words.first[leaf + 1]; word++) if (!words.isSign(word) && !(reading.wordMarks(word) & LINKED)) return false;
  return true;
}

/** Which kinds of word its opening has, as bits: all capitals tell a speaker or a heading from a sentence. */
function letterCase(words: Words, first: number, end: number): number {
  let shapes = 0;
  for (let word = first; word < end && word < first + BAG_WORDS; word++) if (words.shape[word] <= Shape.Upper) shapes |= 1 << words.shape[word];
  return shapes;
}

/** The marks of the first three different stretches. */
function runPattern(reading: Reading, index: number): number {
  const { runs } = reading.source.leaves[index];
  let pattern = 0;
  for (let run = 0, previous = -1, changes = 0; run < runs.length && run < 8 && changes < 3; run++) {
    const marks = reading.marks(index, runs[run]);
    if (marks === previous) continue;
    pattern = mix(pattern, (previous = marks));
    changes++;
  }
  return pattern;
}

function tableLook({ box }: BoxFacts): number {
  return mix3(Math.min(box.grid?.columns ?? 0, 5), Number(box.grid?.rows[0]?.cells[0]?.tag === 'th'), Number(Boolean(box.look.border)));
}
