import { mix } from '../ml/hash';
import { type Assessment, type Doubt, DOUBTFUL_BELOW } from './doubt';

/** What a source has to teach, small enough to cache for each of many thousands. Plain data that survives JSON. */
export interface Summary {
  /** The groups of look-alikes with most doubt: their key, the errors expected in them, the doubt of the most doubtful, their look, and how contested it is. */
  groups: [key: number, errors: number, doubt: number, look: number, contested: number][];
}

/** The errors expected across a migration, by group of look-alikes. */
export type Outlook = ReadonlyMap<number, number>;

export function summarise(assessment: Assessment): Summary {
  const groups = groupsOf(assessment).sort((first, second) => second.errors - first.errors).slice(0, MAX_GROUPS);
  const round = (value: number) => Math.round(value * 1000) / 1000;
  return { groups: groups.map(({ key, errors, question }) => [key, round(errors), round(1 - question.confidence), question.look, round(question.contested)]) };
}

export function outlookOf(summaries: Iterable<Summary>): Outlook {
  const outlook = new Map<number, number>();
  for (const { groups } of summaries) for (const [key, errors] of groups) outlook.set(key, (outlook.get(key) ?? 0) + errors);
  return outlook;
}

/**
 * The doubts of one source, the most instructive first. Each group of look-alikes is asked about once before any is asked about
 * again. `unlearned` are the looks answered, anywhere, since the model was last learned: it will soon know them, so they come last.
 */
export function rankQuestions(assessment: Assessment, outlook?: Outlook, unlearned?: ReadonlySet<number>): Doubt[] {
  const groups = groupsOf(assessment).filter(({ question }) => question.confidence < DOUBTFUL_BELOW);
  const worth = ({ key, errors, question }: Group) =>
    worthOfAsking(1 - question.confidence, Math.max(errors, outlook?.get(key) ?? 0)) * freshness(question.look, question.contested, unlearned);
  const firsts = new Set(groups.sort((first, second) => worth(second) - worth(first)).map(({ question }) => question));
  return [...firsts, ...assessment.doubts.filter((doubt) => !firsts.has(doubt)).sort((first, second) => first.confidence - second.confidence)];
}

/**
 * Each source with what its review would teach, in expected errors mended, the worthiest first. A question counts in full
 * only for the first source that asks it, so that the top of the list is not many copies of one lesson.
 */
export function rankSources<K>(summaries: ReadonlyMap<K, Summary>, unlearned?: ReadonlySet<number>): { source: K; worth: number }[] {
  const outlook = outlookOf(summaries.values());
  const asked = new Map<number, number>();
  const worthOf = ({ groups }: Summary) =>
    groups
      .map(([key, , doubt, look, contested]) => worthOfAsking(doubt, outlook.get(key) ?? 0) * 0.5 ** (asked.get(key) ?? 0) * freshness(look, contested, unlearned))
      .sort((first, second) => second - first)
      .slice(0, QUESTIONS_PER_VISIT)
      .reduce((sum, worth) => sum + worth, 0);
  const byWorth = (first: { worth: number }, second: { worth: number }) => second.worth - first.worth;
  const waiting = [...summaries].map(([source, summary]) => ({ source, summary, worth: worthOf(summary) })).sort(byWorth);
  const ranked: { source: K; worth: number }[] = [];
  // Worth only falls, so the first in line is the best if it stays first when it is worked out again (lazy greedy selection).
  for (let retries = 0; ranked.length < CAREFULLY_RANKED && retries < 20 * CAREFULLY_RANKED && waiting.length > 0; ) {
    const [first, second] = waiting;
    first.worth = worthOf(first.summary);
    if (second && first.worth < second.worth) {
      if (retries++ % 20 === 0) for (const entry of waiting) entry.worth = worthOf(entry.summary);
      waiting.sort(byWorth);
      continue;
    }
    waiting.shift();
    ranked.push({ source: first.source, worth: first.worth });
    for (const [key] of first.summary.groups) asked.set(key, (asked.get(key) ?? 0) + 1);
  }
  return [...ranked, ...waiting.map(({ source, summary }) => ({ source, worth: worthOf(summary) })).sort(byWorth)];
}

const MAX_GROUPS = 60;
const QUESTIONS_PER_VISIT = 10;
const CAREFULLY_RANKED = 10;
/** What a question is worth whose answer is on its way, beside a fresh one. */
const REPEAT = 0.01;
/** A misplaced block takes the elements around it along, and so counts as several mistakes. */
const BLOCK_MISTAKE = 2;

/** Look-alikes with one suggested reading. An answer about one of them teaches about all. */
interface Group {
  key: number;
  errors: number;
  question: Doubt;
}

function groupsOf({ open }: Assessment): Group[] {
  const groups = new Map<number, Group>();
  for (const doubt of open) {
    const key = mix(doubt.look, doubt.answer);
    const group = groups.get(key) ?? { key, errors: 0, question: doubt };
    groups.set(key, group);
    // The more that is known of a look, the less one more answer adds.
    group.errors += ((doubt.span ? 1 : BLOCK_MISTAKE) * (1 - doubt.confidence)) / Math.sqrt(1 + doubt.seen);
    if (doubt.confidence < group.question.confidence) group.question = doubt;
  }
  return [...groups.values()];
}

/** Where a look is known to mean several things, an answer about one look-alike does not settle the next. */
function freshness(look: number, contested: number, unlearned: ReadonlySet<number> | undefined): number {
  return unlearned?.has(look) ? REPEAT + contested : 1;
}

/** An answer mends its own reading, and a share of the errors among its look-alikes. */
function worthOfAsking(doubt: number, errors: number): number {
  return doubt + Math.sqrt(doubt) * errors;
}
