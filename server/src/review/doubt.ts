import type { Conversion } from '../convert/conversion';
import { type LeafPins, type Pins, samePath, unmarked } from '../convert/pins';
import type { SourceDocument } from '../document/source';
import { type Calibration, chanceOfError } from './calibration';
import { type Kind, type Reading, scanReadings, type Sign, SIGNS } from './signs';
import { samePlacement, type Subject } from './subjects';

/** A reading that is less sure than this is shown as doubtful. */
export const DOUBTFUL_BELOW = 0.9;

/** How sure a conversion is. Confidences are calibrated, and exactly 1 only for what the user has settled. */
export interface Assessment {
  /** One per leaf. */
  leaves: LeafConfidence[];
  /** The doubtful readings, in the order of the source. */
  doubts: Doubt[];
  /** How many leaves have one. */
  doubtfulLeaves: number;
  /** Every reading that the user has not settled, in the order of the source. */
  open: Doubt[];
  /** The looks of the readings that the user has settled. */
  answered: Set<number>;
}

interface LeafConfidence {
  /** That the leaf is rightly placed or rightly dropped. For a split leaf, the least of its parts. */
  confidence: number;
  /** One per block and one per span of the leaf's result. */
  blocks: number[];
  spans: number[];
}

/** It is a Subject, and so can be spread into an action. */
export interface Doubt extends Subject {
  kind: Kind;
  confidence: number;
  look: number;
  /** A hash of the suggested element. */
  answer: number;
  /** How many confirmed readings have this look. */
  seen: number;
  /** The share of those that were read otherwise. */
  contested: number;
}

/** `pins` are those that the conversion was made with. Linear in the size of the source. */
export function assess(source: SourceDocument, conversion: Conversion, pins: Pins | undefined, calibration: Calibration = {}): Assessment {
  const leaves = conversion.leaves.map(({ blocks, spans }): LeafConfidence => ({ confidence: 1, blocks: blocks.map(() => 1), spans: spans.map(() => 1) }));
  const open: Doubt[] = [];
  const answered = new Set<number>();
  scanReadings(source, conversion, (reading) => {
    const { kind, leaf, part, look, answer, signs } = reading;
    const settled = isSettled(conversion, reading, pins?.leaves.get(leaf));
    const confidence = settled ? 1 : Math.min(SUREST, 1 - chanceOfError(calibration, kind, signs));
    const result = conversion.leaves[leaf];
    const isLeaf = kind === 'block' || kind === 'dropped-leaf';
    if (isLeaf) leaves[leaf].confidence = Math.min(leaves[leaf].confidence, confidence);
    if (kind !== 'dropped-leaf') (isLeaf ? leaves[leaf].blocks : leaves[leaf].spans)[part] = confidence;
    if (settled) {
      answered.add(look);
      return;
    }
    const own = isLeaf ? result.blocks.at(part) : result.spans[part];
    const span = own && !isLeaf ? { start: own.start, end: own.end } : undefined;
    const offset = isLeaf && result.blocks.length > 1 ? own?.start : undefined;
    open.push({ kind, leaf, offset, span, confidence, look, answer, seen: own?.evidence.seen ?? result.seen, contested: signs[CONTRADICTED] });
  });
  const doubts = open.filter(({ confidence }) => confidence < DOUBTFUL_BELOW);
  return { leaves, doubts, doubtfulLeaves: new Set(doubts.map(({ leaf }) => leaf)).size, open, answered };
}

/** Why a reading is doubted, in plain words, for a hover. `conversion.explain` gives the reasons for it. */
export function reasonsForDoubt(source: SourceDocument, conversion: Conversion, subject: Subject): string[] {
  const { leaf, offset = 0, span } = subject;
  const { blocks, spans } = conversion.leaves[leaf];
  const part = span ? spans.findLastIndex(({ start, end }) => start === span.start && end === span.end) : blocks.findLastIndex(({ start }) => start <= offset);
  const reasons: string[] = [];
  scanReadings(source, conversion, (reading) => {
    const isLeaf = reading.kind === 'block' || reading.kind === 'dropped-leaf';
    if (reading.leaf !== leaf || isLeaf === Boolean(span) || (reading.part !== part && reading.kind !== 'dropped-leaf')) return;
    for (const [sign, from, reason] of REASONS) {
      if (reading.signs[SIGNS.indexOf(sign)] >= from && (isLeaf || !LEAF_SIGNS.includes(sign))) reasons.push(reason);
    }
  });
  return reasons;
}

const SUREST = 0.9999;
const CONTRADICTED = SIGNS.indexOf('contradicted');
const LEAF_SIGNS: Sign[] = ['type', 'label'];
/** Each with the value from which its sign is worth a mention. */
const REASONS: [Sign, number, string][] = [
  ['novel', 1, 'No example or decision has anything that looks like this.'],
  ['contradicted', 0.4, 'In the examples and decisions, what looks like this is often something else.'],
  ['steps', -0.3, 'Another reading is nearly as likely.'],
  ['label', -0.1, 'Its text and look point to another element as well.'],
  ['dissent', 0.5, 'Most of what looks like this in the document was read differently.'],
  ['parent', 0, 'The element around it is unsure too.'],
  ['type', 0.2, 'The type of the document is unsure.'],
];

/** A pin that only rejects, or that the schema did not allow, leaves the question open. */
function isSettled({ leaves }: Conversion, { kind, leaf, part }: Reading, pins: LeafPins | undefined): boolean {
  if (!pins) return false;
  if (kind === 'dropped-leaf') return pins.drop === true;
  if (kind === 'block') {
    const block = leaves[leaf].blocks[part];
    const pin = pins.blocks?.find(({ offset }) => offset >= block.start && offset < block.end && Boolean(offset) === Boolean(part));
    return pin?.is ? samePlacement(pin.is, block) : pin?.endsWith !== undefined && samePath(block.path.slice(-pin.endsWith.length), pin.endsWith);
  }
  const { start, end, path } = leaves[leaf].spans[part];
  return (pins.spans ?? []).some((pin) => {
    if (pin.is === undefined || pin.end <= start || pin.start >= end) return false;
    return pin.is === 'drop' || path === 'drop' ? pin.is === path : samePath(pin.is.map(unmarked), path.map(unmarked));
  });
}
