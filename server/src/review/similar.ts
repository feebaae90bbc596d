import { EMPTY } from '../convert/pins';
import type { Conversion } from '../convert/conversion';
import type { Leaf, Run, SourceDocument } from '../document/source';
import type { Range } from './anchors';
import { containersOf, findMatches, isBoxed, isImage, prevailingRun, sharedFlags } from './matching';
import { FORMATS, type LeafConditions, type Rule, type TextConditions } from './rules';
import { blockAt, kept, type Review, spanAt, type Subject } from './subjects';

/** The rules that would give all similar leaves, or words, the reading that the subject has now. The first is the default. */
export function similarRules({ source, conversion }: Pick<Review, 'source' | 'conversion'>, subject: Subject): Rule[] {
  const leaf = source.leaves[subject.leaf];
  if (!leaf?.text) return [];
  if (subject.span) return spanRules(leaf, subject.span, spanAt(conversion, subject.leaf, subject.span)?.path ?? []);
  const block = blockAt(conversion, subject);
  // A rule is about whole leaves. It cannot say where to split one.
  if (block && block.start > 0) return [];

  const look = lookOf(leaf);
  const label = /^(\p{L}+(?: \p{L}+)?)(?: ?\d[\d.-]*[.:]?| ?:)(?=\s)/u.exec(leaf.text)?.[0];
  const byLabel = label && { ...look, text: `^${patternOf(label)}` };
  const byText = leaf.text.length <= 200 && !isImage(leaf) && { ...look, text: `^${patternOf(leaf.text)}$` };
  const narrow = [byLabel, byText].filter((conditions) => typeof conditions === 'object');

  // Where the leaf is the odd one out among plain paragraphs, it is its text that sets it apart and not its look.
  const name = block?.path.at(-1);
  const alike = findMatches(source, { leaves: look }).map((match) => conversion.leaves[match.leaf].blocks[0]?.path.at(-1));
  const isBodyText = look.format === 'plain' && !look.style && !look.heading && !look.boxed && !look.align && !look.color && !look.link;
  const isOutnumbered = alike.filter((other) => other === name).length * 2 < alike.length;
  // When in doubt, keep: a look is dropped as a whole only if it has a style of its own and is mostly dropped already.
  const oddOneOut = block ? (label && isOutnumbered) || (isBodyText && !look.image && (label || isOutnumbered)) : !look.style || look.heading || isOutnumbered;
  return (oddOneOut ? [...narrow, look] : [look, ...narrow]).map((leaves) =>
    block ? { leaves, element: endingOf(source, conversion, subject.leaf, leaves).join('/') } : { leaves, drop: true },
  );
}

function lookOf(leaf: Leaf): LeafConditions {
  const { box } = leaf;
  const inside = containersOf(box).slice(-2).join('/');
  if (isImage(leaf)) return { image: true, inside };
  const { style } = prevailingRun(leaf);
  const look: LeafConditions = { ...(box.name && { style: box.name }), tag: box.tag, inside, format: formatOf(style.flags) };
  if (box.headingLevel) look.heading = box.headingLevel;
  else look.size = Math.round(style.size * 10) / 10;
  if (style.color) look.color = style.color;
  if (box.look.align === 'center' || box.look.align === 'right') look.align = box.look.align;
  if (box.look.indent && !inside) look.indent = Math.round(box.look.indent);
  if (leaf.runs.every((run) => run.link !== undefined)) look.link = true;
  return { ...look, boxed: isBoxed(box), image: false };
}

const MAX_ENDING = 3;

/** The block's name, with those of the elements around it that come with this kind of leaf, as a section comes with its title. */
function endingOf(source: SourceDocument, { leaves }: Conversion, leaf: number, conditions: LeafConditions): string[] {
  const similar = new Set(findMatches(source, { leaves: conditions }).map((match) => match.leaf));
  const blocks = leaves.flatMap((result, index) => result.blocks.map((block) => ({ ...block, leaf: index })));
  const own = blocks.findIndex((block) => block.leaf === leaf);
  const { path } = blocks[own];
  let depth = path.length - 1;
  for (; depth > 1 && path.length - depth < MAX_ENDING; depth--) {
    let first = own;
    let last = own;
    while (first > 0 && kept(blocks[first]) >= depth) first--;
    while (last + 1 < blocks.length && kept(blocks[last + 1]) >= depth) last++;
    const content = blocks.slice(first, last + 1);
    const isHead = first === own && !content.slice(1).some((block) => kept(block) === depth && block.path[depth] === path[depth]);
    if (!isHead && !content.every((block) => similar.has(block.leaf))) break;
  }
  return path.slice(depth);
}

const WEB_ADDRESS = '^([a-z]+://|www\\.)\\S+$';

function spanRules(leaf: Leaf, { start, end }: Range, reading: string[] | 'drop'): Rule[] {
  const verdict = reading === 'drop' ? { drop: true } : reading.length > 0 ? { element: reading.join('/') } : { plain: true };
  const words = leaf.text.slice(start, end);
  const run = leaf.runs.find((other) => other.end > start) as Run;
  const whole = words.length === leaf.text.trim().length;
  const flags = whole ? run.style.flags : run.style.flags & ~sharedFlags(leaf);
  const color = run.style.color !== prevailingRun(leaf).style.color && run.link === undefined && { color: run.style.color };
  const look: TextConditions = run.style.name ? { style: run.style.name } : { format: formatOf(flags), ...color, link: run.link !== undefined };
  const conditions = { ...look, ...(whole && { whole }) };
  const candidates: NonNullable<Rule['spans']>[] = [];
  if (run.style.name || flags || color || look.link) {
    const initial = /^[^\p{L}\p{N}]/u.exec(words)?.[0];
    // An empty link takes the place of its words, which loses nothing only where they spell its address.
    if (reading.at(-1)?.endsWith(EMPTY)) candidates.push({ ...conditions, text: WEB_ADDRESS });
    else candidates.push(conditions);
    if (initial) candidates.push({ ...conditions, text: `^${patternOf(initial)}.*` });
    candidates.push({ ...conditions, text: `^${patternOf(words)}$` });
  }
  const edge = (character: string | undefined) => (/\w/.test(character ?? '') ? '\\b' : '');
  const opening = start === 0 && reading === 'drop' ? '^' : edge(words[0]);
  const byText = { text: `${opening}${patternOf(words)}${edge(words.at(-1))}` };
  const matchesSubject = (spans: Rule['spans']) =>
    findMatches({ format: 'text', leaves: [leaf], omitted: [], problems: [] }, { spans }).some(({ range }) => range?.start === start && range.end === end);
  return [...candidates.filter(matchesSubject), byText].map((spans) => ({ spans, ...verdict }));
}

function formatOf(flags: number): string {
  return Object.keys(FORMATS).filter((name) => flags & FORMATS[name]).join(' ') || 'plain';
}

/** A regular expression for this text with any numbers in it. */
function patternOf(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\d+/g, '\\d+').replace(/\s{2,}|[^\S ]/g, '\\s+');
}
