import { localName } from '../document/xml';
import { emptyCost } from '../schema/fill';
import type { ElementType } from '../schema/model';
import type { Frame } from './decode/frame';
import type { Position } from './decode/scorer';
import type { Reading } from './features/reading';
import { hashWord } from './features/words';
import type { Knowledge } from './knowledge';

const LONGEST_HEADING = 2;
/** A child is usual if it makes up this share of an element's content. */
const USUAL = 0.2;
/** As in `emptyCost`: the namesake may require a little more than the element that it replaces. */
const FURTHER_DEMANDS = 1;

/**
 * A heading such as "Prologue" or "Appendix" may spell an element's name. Unless the user's lessons have that heading, the
 * element stands in for the one that the model would open, if it can hold what that one usually holds.
 */
export function namesakeOfHeading({ vocabulary, model }: Knowledge, reading: Reading, { state }: Frame, { word, first }: Position, likeliest: string): string | undefined {
  const heading = first ? shortHeading(reading, reading.words.leaf[word]) : undefined;
  if (heading === undefined || model.habits.headings.has(heading)) return undefined;
  const usual = state.edgesFor(likeliest).at(0)?.type;
  const namesake = state.edges.find(({ type }) => hashWord(localName(type.name)) === heading)?.type;
  if (!usual || usual.mixed || !namesake || namesake.mixed || namesake === usual) return undefined;
  if (emptyCost(namesake) > emptyCost(usual) + FURTHER_DEMANDS) return undefined;
  const children = [...vocabulary.childrenOf(likeliest)].filter(([name]) => !name.startsWith('#'));
  const total = children.reduce((sum, [, count]) => sum + count, 0);
  return children.every(([name, count]) => count < USUAL * total || mayHold(namesake, name)) ? namesake.name : undefined;
}

/** The hash of the last word of a heading such as "The Prologue". */
export function shortHeading(reading: Reading, leaf: number): number | undefined {
  const { words, facts } = reading;
  const end = words.first[leaf + 1];
  return facts[leaf].level && reading.hasWords(leaf) && end - reading.afterMarker(leaf) <= LONGEST_HEADING ? words.hash[end - 1] : undefined;
}

/** As its first or second child. */
function mayHold({ start }: ElementType, child: string): boolean {
  return [start, ...start.edges.map(({ to }) => to)].some((state) => state.edgesFor(child).length > 0);
}
