import type { Leaf, TextStyle } from '../../document/source';
import { hashText, mix } from '../../ml/hash';
import type { BoxFacts } from './boxes';
import { mix3 } from './cues';
import { INDENT_REACH } from './gaps';
import type { Reading } from './reading';

/** Hashes of all that the evidence is taken from, which tell what an edit of the source has left as it was. */
export interface Fingerprint {
  /** Of the leaves' looks and boxes, and of what holds for the whole source. */
  layout: number;
  /** Of each leaf's text, runs and markup. */
  leaves: Int32Array;
}

const known = new WeakMap<Reading, Fingerprint>();

export function fingerprintOf(reading: Reading): Fingerprint {
  let fingerprint = known.get(reading);
  if (!fingerprint) known.set(reading, (fingerprint = { layout: hashLayout(reading), leaves: hashLeaves(reading) }));
  return fingerprint;
}

function hashLayout(reading: Reading): number {
  let hash = hashText([...reading.anchors].join(' '));
  const seen = new Set<BoxFacts>();
  reading.facts.forEach(({ box, look, common, size, level, numberDepth }, leaf) => {
    hash = mix3(mix3(hash, look, common), mix3(size, level, numberDepth), mix(box.box.depth, Number(reading.hasWords(leaf))));
    for (let around: BoxFacts | undefined = box; around && !seen.has(around); around = around.parent) {
      seen.add(around);
      const { tag, name, kind, first, last, indent, align, box: { cell, grid, look: own, preformatted } } = around;
      const table = mix3(cell ? mix(cell.row, cell.column) : -1, grid?.columns ?? -1, hashText(grid?.rows[0]?.cells[0]?.tag ?? ''));
      hash = mix3(mix3(hash, tag, name), mix3(kind, first, last), mix3(table, mix(indent * 100, align), mix3(Number(own.border), Number(own.afterRule), Number(preformatted))));
    }
  });
  return hash;
}

function hashLeaves({ source: { leaves, markup = '' } }: Reading): Int32Array {
  const styles = new Map<TextStyle, number>();
  const ofStyle = (style: TextStyle) => styles.get(style) ?? (styles.set(style, hashText(JSON.stringify(style))).get(style) as number);
  const ofLeaf = ({ text, runs, afterBreak, anchors, marker, typedMarker = 0, furniture, place }: Leaf): number => {
    let hash = mix3(hashText(text), typedMarker, hashText(`${afterBreak} ${marker} ${furniture} ${anchors?.[0]?.name}`));
    for (const { end, style, link, object } of runs) {
      hash = mix3(mix3(hash, end, ofStyle(style)), link === undefined ? 0 : hashText(link), object ? hashText(object.kind === 'image' ? object.address : object.kind) : 0);
    }
    // How the white space is written is evidence too, from the indent of the first line on.
    const { start = 0, end = 0 } = place;
    return mix(hash, hashText(markup, Math.max(0, start - INDENT_REACH), end));
  };
  return Int32Array.from(leaves, ofLeaf);
}
