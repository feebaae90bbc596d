import { trainClassifier } from '../classify/classifier';
import { type Problem, UptagError } from '../document/problem';
import { type Alignment, alignmentOf } from './align/alignment';
import { learnAttributes } from './attributes/learn';
import { Knowledge } from './knowledge';
import type { Example, Lessons } from './lessons';
import type { Model } from './model';
import { parseSource } from './parse';
import { pinnedRoot } from './pins';
import { documentType, findDocumentType } from './roots';
import { trainLeaves, trainSteps } from './teach/classifiers';
import { decisionsLesson } from './teach/decisions';
import { exampleLesson } from './teach/example';
import { countHabits, structuralHabits } from './teach/habits';
import type { Lesson } from './teach/lesson';
import { countGrammar, overrideGrammar } from './teach/rules';

/** A pair is learned from if the source has this share of the XML's words. */
const LEAST_COVERAGE = 0.4;
/** With this many leaves in the user's examples, the starters count half. */
const STARTERS_HALVED = 60;
/** They never vanish, since they show what the examples may lack: a table, a numbered list. */
const FADED = 0.1;

/** Learns a model from scratch. The same lessons always give the same model. `onProgress` may throw to stop. */
export async function learn(lessons: Lessons, onProgress: (fraction: number) => void = () => {}): Promise<Model> {
  const { schemas, reviewed = [] } = lessons;
  const problems: Problem[] = [];
  const examples = align(lessons.examples, lessons, (fraction) => onProgress(0.3 * fraction)).filter((alignment) => {
    if (alignment.coverage < LEAST_COVERAGE) problems.push(poorAlignment(alignment));
    return alignment.coverage >= LEAST_COVERAGE;
  });
  const ownLeaves = examples.reduce((sum, { reading }) => sum + reading.facts.length, 0);
  const starterWeight = Math.max(FADED, 1 / (1 + ownLeaves / STARTERS_HALVED));
  const starters = align(lessons.starters ?? [], lessons, () => onProgress(0.3));
  const structural = structuralHabits([...starters, ...examples]);
  const paired = [
    ...starters.map((alignment) => exampleLesson(alignment, structural, 'starter', starterWeight)),
    ...examples.map((alignment) => exampleLesson(alignment, structural, 'example', 1)),
  ];
  const shared = { ...(await learnRoots(lessons, examples)), attributes: learnAttributes(paired), problems };

  const fit = (decided: Lesson[], from: number, to: number): Model => {
    const all = [...paired, ...decided];
    const { grammar, opened } = countGrammar(all);
    const leaves = trainLeaves(all);
    onProgress((2 * from + to) / 3);
    const steps = trainSteps(all, grammar, opened);
    onProgress(to);
    if (lessons.grammar) overrideGrammar(grammar, lessons.grammar);
    const taught = examples.length > 0 || decided.length > 0;
    return { ...shared, ...steps, leaves, grammar, taught, habits: countHabits(structural, paired, decided, schemas) };
  };
  if (!reviewed.some(({ pins }) => pins.leaves.size > 0)) return fit([], 0.3, 1);

  // Decisions are learned in the context that the pairs alone give them, so the result depends on no earlier model.
  const knowledge = new Knowledge(fit([], 0.3, 0.6));
  const decided = reviewed.flatMap(({ source, pins }) => {
    const root = findDocumentType(schemas, pinnedRoot(pins) ?? shared.roots[0]);
    const parse = root && pins.leaves.size > 0 ? parseSource(knowledge, source, root.type, pins) : undefined;
    return parse && 'trails' in parse ? [decisionsLesson(parse, pins)] : [];
  });
  return fit(decided, 0.7, 1);
}

function align(examples: readonly Example[], { schemas }: Lessons, onProgress: (fraction: number) => void): Alignment[] {
  return examples.flatMap((example, index) => {
    onProgress(index / examples.length);
    const root = findDocumentType(schemas, example.target.name);
    return root ? [alignmentOf(example, root.type)] : [];
  });
}

async function learnRoots({ schemas, root, reviewed = [] }: Lessons, examples: Alignment[]): Promise<Pick<Model, 'roots' | 'rootClassifier'>> {
  if (root !== undefined) return { roots: [documentType(schemas, root).type.name] };
  const typed = [
    ...examples.map(({ example }) => ({ document: example.source, label: example.target.name })),
    ...reviewed.flatMap(({ source, pins }) => (pins.root && findDocumentType(schemas, pins.root) ? [{ document: source, label: pins.root }] : [])),
  ];
  const counts = new Map<string, number>();
  for (const { label } of typed) counts.set(label, (counts.get(label) ?? 0) + 1);
  const roots = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  if (!roots.length) throw new UptagError('no-root', 'No example shows which element is the root. Name it with --root, or as "root" in uptag.json.');
  return { roots, rootClassifier: roots.length > 1 ? await trainClassifier(typed) : undefined };
}

function poorAlignment({ example, coverage }: Alignment): Problem {
  const message = `The source has only ${Math.round(100 * coverage)}% of the words of this XML, so nothing is learned from the pair. Check that they are the same document.`;
  return { code: 'poor-alignment', severity: 'warning', message, file: example.file };
}
