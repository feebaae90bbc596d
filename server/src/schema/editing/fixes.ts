import type { ParsedElement } from '../../document/parse-xml';
import type { Analysis } from '../faults';
import type { Fault, Reading } from '../reading';
import { attributeProposals } from './attribute-fixes';
import type { Edit, Proposal } from './edit';
import { elementProposals } from './element-fixes';
import { withoutSlots } from './markup';
import type { Odds } from './odds';
import { faultsAfter } from './trial';
import { wrapProposals } from './wrap-fixes';

export interface Fix {
  title: string;
  edits: Edit[];
}

/** What the makers of proposals work from. */
export interface Case {
  analysis: Analysis;
  /** Of the element at fault. */
  reading: Reading;
  odds: Odds;
}

const MOST_OF_A_KIND = 4;
const MOST_TRIALS_OF_A_KIND = 12;
/** Below this share of the best score, only the first fix of each kind is offered. */
const FAR_FETCHED = 0.02;

/**
 * The fixes for one fault, likeliest first. Each has been tried: it removes the fault and causes no other, though a
 * corrected name may bring to light what is wrong inside. None deletes the text of an element.
 */
export function quickFixes(analysis: Analysis, fault: Fault, odds: Odds): Fix[] {
  if (fault.element.fromEntity) return [];
  const subject: Case = { analysis, odds, reading: analysis.readings.get(fault.element) as Reading };
  const before = tally(analysis.faults);
  const key = keyOf(fault);
  const works = ({ edits, isObvious }: Proposal) => {
    const faults = faultsAfter(analysis, edits);
    if (!faults) return false;
    const after = tally(faults);
    const causesNone = [...after].every(([other, count]) => count <= (before.get(other) ?? 0));
    return (after.get(key) ?? 0) < (before.get(key) ?? 0) && (causesNone || isObvious === true);
  };
  const kinds = [...attributeProposals(fault, subject), ...elementProposals(fault, subject), wrapProposals(fault, subject)];
  const working = kinds.map((proposals) => bestThatWork(proposals, works));
  const best = Math.max(...working.flat().map(({ score }) => score));
  return working
    .flatMap((proposals) => proposals.filter(({ score }, rank) => rank === 0 || score >= best * FAR_FETCHED))
    .sort(byScore)
    .map(({ title, edits }) => ({ title, edits }));
}

function bestThatWork(proposals: Proposal[], works: (proposal: Proposal) => boolean): Proposal[] {
  const kept: Proposal[] = [];
  for (const proposal of proposals.sort(byScore).slice(0, MOST_TRIALS_OF_A_KIND)) {
    if (kept.length === MOST_OF_A_KIND) break;
    const plain = { ...proposal, edits: proposal.edits.map((edit) => ({ ...edit, text: withoutSlots(edit.text) })) };
    if (!kept.some(({ title }) => title === plain.title) && works(plain)) kept.push(plain);
  }
  return kept;
}

function byScore(a: Proposal, b: Proposal): number {
  return b.score - a.score;
}

function tally(faults: readonly Fault[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of faults.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The same for a fault before and after an edit elsewhere. */
function keyOf(fault: Fault): string {
  if (fault.kind === 'child') return `child ${(fault.element.children[fault.index] as ParsedElement).name}`;
  if (fault.kind === 'missing-attribute') return `${fault.kind} ${fault.attribute.name}`;
  if (fault.kind === 'incomplete') return `${fault.kind} ${fault.element.name}`;
  return 'name' in fault ? `${fault.kind} ${fault.name}` : fault.kind;
}
