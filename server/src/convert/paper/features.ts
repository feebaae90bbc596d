import type { Box, Leaf } from '../../document/source';
import { hashText, mix } from '../../ml/hash';
import { magnitude } from '../features/cues';
import type { Reading } from '../features/reading';

/** The paper's three kinds of evidence about a leaf: its text, its place in the source tree, and the attributes around it. */
export type FeatureKind = 'content' | 'structure' | 'attributes';

type Add = (template: string, value: string | number) => void;

const ANCESTORS = 4;
const MOST_WORDS = 50;
const PRIOR = hashText('prior');

const COLLECTORS: Record<FeatureKind, (reading: Reading, leaf: number, add: Add) => void> = {
  content: addContent,
  structure: addStructure,
  attributes: addAttributes,
};

/** The hashed features of a leaf with words, each once. The first is one that every leaf has. */
export function paperFeatures(reading: Reading, leaf: number, kinds: readonly FeatureKind[]): Int32Array {
  const features = new Set([PRIOR]);
  const add: Add = (template, value) => features.add(mix(hashText(template), typeof value === 'string' ? hashText(value) : value));
  for (const kind of kinds) COLLECTORS[kind](reading, leaf, add);
  return Int32Array.from(features);
}

function addContent({ words, source }: Reading, leaf: number, add: Add): void {
  const [first, end] = [words.first[leaf], words.first[leaf + 1]];
  add('words', magnitude(end - first));
  add('characters', magnitude(source.leaves[leaf].text.length));
  add('first word', words.hash[first]);
  add('first shape', words.shape[first]);
  add('last shape', words.shape[end - 1]);
  for (let word = first; word < Math.min(end, first + MOST_WORDS); word++) {
    add('word', words.hash[word]);
    add('shape', words.shape[word]);
  }
}

/** Readers make inline tags into styles, so the style flags that all its words share stand for a leaf's innermost tag. */
function addStructure({ source, facts }: Reading, leaf: number, add: Add): void {
  const { leaves } = source;
  let path = String(facts[leaf].common);
  add('inline tags', path);
  ancestorsOf(leaves[leaf]).forEach(({ tag }, height) => {
    add(`ancestor ${height}`, tag);
    add('path', (path += ` ${tag}`));
  });
  add('depth', leaves[leaf].box.depth);
  for (const side of [-1, 1]) {
    const box = leaves[leaf + side]?.box as Box | undefined;
    add(`neighbour ${side}`, box ? `${box.tag} ${facts[leaf + side].common}` : '');
    add(`kinship ${side}`, box === leaves[leaf].box ? 'same box' : box?.parent === leaves[leaf].box.parent ? 'sibling' : 'other');
  }
}

function addAttributes({ source, facts }: Reading, leaf: number, add: Add): void {
  const { style, size } = facts[leaf];
  add('font', `${style.font} ${size} ${style.color}`);
  add('character style', style.name);
  add('anchor', withoutDigits(source.leaves[leaf].anchors?.[0]?.name ?? ''));
  ancestorsOf(source.leaves[leaf]).forEach(({ name, look, attributes = {} }, height) => {
    add(`class ${height}`, name);
    add(`align ${height}`, look.align ?? '');
    for (const [attribute, value] of Object.entries(attributes)) add(`${attribute} ${height}`, withoutDigits(value));
  });
}

function ancestorsOf(leaf: Leaf): Box[] {
  const boxes: Box[] = [];
  for (let box: Box | undefined = leaf.box; box && boxes.length < ANCESTORS; box = box.parent) boxes.push(box);
  return boxes;
}

function withoutDigits(value: string): string {
  return value.replace(/\d+/g, '0');
}
