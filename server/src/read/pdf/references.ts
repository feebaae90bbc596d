import { groupBy } from '../../document/lists';
import type { Leaf, Run } from '../../document/source';

const ENTRY = /^\[(\d{1,3})\] /;
const CITATION = /(?<![\p{Ll}\p{N}_]{2})\[\d{1,3}(?:\s*[,;–-]\s*\d{1,3})*\]/gu;
const FLOAT = /\b(Table|Figure|Fig\.) (\d+(?:[.-]\d+)*)/g;

/** Links "[3]" to the third reference, and "Table 2" to that caption, where the file has no link there and only one such target. */
export function linkReferences(leaves: Leaf[]): void {
  const text = leaves.filter(({ furniture, box }) => !furniture && !box.preformatted);
  const targets = groupBy(text, nameOf);
  const linked = new Set<string>();
  for (const leaf of text) {
    for (const { name, start, end } of mentionsIn(leaf)) {
      const [target, rival] = targets.get(name) ?? [];
      if (!target || rival || target === leaf || !addLink(leaf, start, end, `#${name}`) || linked.has(name)) continue;
      linked.add(name);
      (target.anchors ??= []).push({ name, offset: 0 });
    }
  }
}

function nameOf(leaf: Leaf): string | undefined {
  const entry = ENTRY.exec(leaf.text);
  if (entry) return `reference-${entry[1]}`;
  const isCaption = leaf.box.tag.endsWith('caption') || leaf.box.name === 'caption';
  return isCaption ? mentionsIn(leaf).find(({ start }) => start === 0)?.name : undefined;
}

function mentionsIn({ text }: Leaf): { name: string; start: number; end: number }[] {
  const mention = (name: string, start: number, words: string) => ({ name, start, end: start + words.length });
  const citations = [...text.matchAll(CITATION)].flatMap((citation) => {
    return [...citation[0].matchAll(/\d+/g)].map((number) => mention(`reference-${number[0]}`, citation.index + number.index, number[0]));
  });
  const floats = [...text.matchAll(FLOAT)].map((float) => mention(`${float[1] === 'Table' ? 'table' : 'figure'}-${float[2]}`, float.index, float[0]));
  return [...citations, ...floats];
}

/** False if the words are a link already, or differ in style. */
function addLink({ runs }: Leaf, start: number, end: number, link: string): boolean {
  const index = runs.findIndex((run) => run.start <= start && run.end >= end);
  const run = runs[index];
  if (!run || run.link) return false;
  const parts: Run[] = [{ ...run, end: start }, { ...run, start, end, link }, { ...run, start: end }];
  runs.splice(index, 1, ...parts.filter((part) => part.end > part.start));
  return true;
}
