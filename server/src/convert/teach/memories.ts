import { slotsFor } from '../../ml/feature-table';
import { type Frame, framesBelow, Outcome, type WordEvent } from '../decode/frame';
import { mix3 } from '../features/cues';
import { boxSlot, MARK_COUNT, type Memories, Memory, Plain, type Profile, PROFILE_SIZE, shapeSlot } from '../features/memory';
import type { Reading } from '../features/reading';
import { partKey, Term } from '../features/terms';
import { type Lesson, replay } from './lesson';

/** For a term: in how many documents each element begins at it, by its tag. PLAIN counts those where none does. */
type Tally = Map<number, number>;
const PLAIN = 0;

interface Counts {
  /** For one document, the tags seen at each term. */
  terms: Map<number, number[]>;
  profiles: Map<number, Profile>;
}

/** What the model remembers, and for each lesson what the others alone would remember. */
export function countMemories(lessons: readonly Lesson[]): { memories: Memories; without: (lesson: Lesson) => Memory } {
  const counts = new Map(lessons.map((lesson) => [lesson, countLesson(lesson)]));
  const tallies = new Map<number, Tally>();
  const profiles = new Map<number, Profile>();
  for (const own of counts.values()) {
    for (const [term, tags] of own.terms) {
      const tally = tallies.get(term) ?? new Map<number, number>();
      for (const tag of tags) tally.set(tag, (tally.get(tag) ?? 0) + 1);
      tallies.set(term, tally);
    }
    for (const [tag, profile] of own.profiles) profiles.set(tag, profile.map((count, slot) => count + (profiles.get(tag)?.[slot] ?? 0)));
  }
  const terms = slotsFor([...tallies.keys()], Array.from(tallies.values(), (tally) => verdictOn(tally, undefined) - 1));
  const without = (lesson: Lesson) => {
    const own = counts.get(lesson) as Counts;
    return new Memory(
      (term) => verdictOn(tallies.get(term), own.terms.get(term)),
      (tag) => profiles.get(tag)?.map((count, slot) => count - (own.profiles.get(tag)?.[slot] ?? 0)),
    );
  };
  return { memories: { terms, profiles }, without };
}

function countLesson(lesson: Lesson): Counts {
  const { reading } = lesson.flows;
  const { words } = reading;
  const counts: Counts = { terms: new Map(), profiles: new Map() };
  const term = new Term();
  const note = (key: number, tag: number) => {
    const tags = counts.terms.get(key);
    if (!tags) counts.terms.set(key, [tag]);
    else if (!tags.includes(tag)) tags.push(tag);
  };
  for (const trail of lesson.trails) {
    replay(lesson.flows, trail, ({ word, first }, from, _, event) => {
      if (event?.outcome === Outcome.Dropped || !lesson.weigh(word, 'inline')) return;
      const frame = event?.frame ?? from;
      const tag = event ? tagOpened(event, first) : PLAIN;
      term.read(reading, word);
      if (tag !== PLAIN || (!frame.inline && (term.look || !words.isSign(word)))) note(term.key, tag);
      if (!words.isSign(word)) note(partKey(words, word, reading.wordMarks(word) !== 0), frame.inline ? frame.tag : PLAIN);
      countWord(counts.profiles, frame, reading, word);
    });
  }
  return counts;
}

/** The outermost inline element that begins at the event, or a field that begins inside a leaf. */
function tagOpened({ frame, opens }: WordEvent, first: boolean): number {
  const opened = framesBelow(frame, frame.depth - opens);
  return (opened.find(({ inline }) => inline) ?? (first ? undefined : opened.at(-1)))?.tag ?? PLAIN;
}

function countWord(profiles: Map<number, Profile>, { tag }: Frame, reading: Reading, word: number): void {
  const marks = reading.wordMarks(word);
  let profile = profiles.get(tag);
  if (!profile) profiles.set(tag, (profile = new Float32Array(PROFILE_SIZE)));
  profile[0]++;
  profile[shapeSlot(reading.words.shape[word])]++;
  profile[boxSlot(reading.facts[reading.words.leaf[word]].box.tag)]++;
  for (let bit = 0; marks >> bit && bit < MARK_COUNT; bit++) profile[1 + bit] += (marks >> bit) & 1;
}

/** The commonest tag, and how it compares with all other readings. */
function verdictOn(tally: Tally | undefined, own: readonly number[] | undefined): number {
  let [best, most, all] = [PLAIN, 0, 0];
  for (const [tag, documents] of tally ?? []) {
    const count = documents - Number(own?.includes(tag) ?? false);
    if (tag !== PLAIN && count > most) [best, most] = [tag, count];
    all += count;
  }
  if (all > 0 && 5 * most <= all) return all > 2 ? Plain.Common : Plain.Rare;
  return all === 0 ? Plain.Unknown : mix3(best, Math.min(most, 2), most === all ? 0 : 2 * most >= all ? 1 : 2);
}
