import { trainClassifier } from '../classify/classifier';
import { type Problem, UptagError } from '../document/problem';
import { type Alignment, alignmentOf } from './align/alignment';
import { learnAttributes } from './attributes/learn';
import { Knowledge } from './knowledge';
import type { Example, Lessons } from './lessons';
import type { Model } from './model';
import { parseSource } from './parse';
import { pinnedRoot } from './pins';
import { documentType, findDocumentType, namedRoots } from './roots';
import { decisionsLesson } from './teach/decisions';
import { type ExampleLesson, exampleLesson } from './teach/example';
import { countHabits, structuralHabits } from './teach/habits';
import { sampleOf } from './sample';
import { trainLeaves } from './teach/leaves';
import type { Lesson } from './teach/lesson';
import { countPrecedents } from './teach/precedents';
import { countGrammar, overrideGrammar } from './teach/rules';
import { countBorders, yielding } from './teach/starters';
import { trainSteps } from './teach/steps';

/** A pair is learned from if the source has this share of the XML's words. */
const LEAST_COVERAGE = 0.4;
/** With this many leaves in the user's examples, the starters count half. */
const STARTERS_HALVED = 60;
/** They never vanish, since they show what the examples may lack: a table, a numbered list. */
const FADED = 0.1;
/** So many examples are taken to show every type that the user wants. With fewer, starters stand in for the types of the other schemas. */
const ALL_TYPES_SHOWN = 12;
/** In characters. */
const CONTEXT_SAMPLE = 50_000;

/** Learns a model from scratch. The same lessons always give the same model. `onProgress` may throw to stop. */
export async function learn(lessons: Lessons, onProgress: (fraction: number) => void = () => {}): Promise<Model> {
  const { schemas, reviewed = [] } = lessons;
  const problems: Problem[] = [];
  const examples = align(lessons.examples, lessons, (fraction) => onProgress(0.3 * fraction)).filter((alignment) => {
    if (alignment.coverage < LEAST_COVERAGE) problems.push(poorAlignment(alignment));
    return alignment.coverage >= LEAST_COVERAGE;
  });
  const ownLeaves = examples.reduce((sum, { reading }) => sum + reading.facts.length, 0);
  const inexperience = 1 / (1 + ownLeaves / STARTERS_HALVED);
  const starterWeight = Math.max(FADED, inexperience);
  const starters = align(lessons.starters ?? [], lessons, () => onProgress(0.3));
  const structural = structuralHabits([...starters, ...examples]);
  const shipped = starters.map((alignment) => exampleLesson(alignment, structural, 'starter', starterWeight));
  const own = examples.map((alignment) => exampleLesson(alignment, structural, 'example', 1));
  const shared = { ...(await learnRoots(lessons, examples)), attributes: learnAttributes([...shipped, ...own]), inexperience, problems };

  const fit = (paired: ExampleLesson[], decided: Lesson[], from: number, to: number): Model => {
    const precedents = countPrecedents([...paired, ...decided]);
    const borders = countBorders(paired);
    const all = [...shipped.map((starter) => yielding(starter, precedents, borders)), ...paired, ...decided];
    const { grammar, opened } = countGrammar(all);
    const leaves = trainLeaves(all);
    onProgress((2 * from + to) / 3);
    const steps = trainSteps(all, grammar, opened);
    onProgress(to);
    if (lessons.grammar) overrideGrammar(grammar, lessons.grammar);
    const taught = examples.length > 0 || decided.length > 0;
    return { ...shared, ...steps, leaves, grammar, taught, precedents, habits: countHabits(structural, [...shipped, ...paired], decided, schemas) };
  };
  if (!reviewed.some(({ pins }) => pins.leaves.size > 0)) return fit(own, [], 0.3, 1);

  // Decisions are learned in the context that a few of the pairs give them, so the result depends on no earlier model.
  const knowledge = new Knowledge(fit(sampleOf(own, ({ flows }) => flows.reading.source, CONTEXT_SAMPLE), [], 0.3, 0.45));
  const decided = reviewed.flatMap(({ source, pins }, index) => {
    onProgress(0.45 + (0.15 * index) / reviewed.length);
    const root = findDocumentType(schemas, pinnedRoot(pins) ?? shared.roots[0]);
    const parse = root && pins.leaves.size > 0 ? parseSource(knowledge, source, root.type, { pins: { ...pins, skims: true } }) : undefined;
    return parse && 'trails' in parse ? [decisionsLesson(parse, pins)] : [];
  });
  return fit(own, decided, 0.6, 1);
}

function align(examples: readonly Example[], { schemas }: Lessons, onProgress: (fraction: number) => void): Alignment[] {
  return examples.flatMap((example, index) => {
    onProgress(index / examples.length);
    const root = findDocumentType(schemas, example.target.name);
    return root ? [alignmentOf(example, root.type)] : [];
  });
}

async function learnRoots({ schemas, root, reviewed = [], starters = [] }: Lessons, examples: Alignment[]): Promise<Pick<Model, 'roots' | 'rootClassifier'>> {
  if (root !== undefined) return { roots: [documentType(schemas, root).type.name] };
  const typed = [
    ...examples.map(({ example }) => ({ document: example.source, label: example.target.name })),
    ...reviewed.flatMap(({ source, pins }) => (pins.root && findDocumentType(schemas, pins.root) ? [{ document: source, label: pins.root }] : [])),
  ];
  if (!typed.length) throw new UptagError('no-root', 'No example shows which element is the root. Name it with --root, or as "root" in uptag.json.');
  const named = typed.length < ALL_TYPES_SHOWN ? namedRoots(schemas) : [];
  const typical = starters.filter(({ isTypical, target }) => isTypical && named.includes(target.name)).map(({ source, target }) => ({ document: source, label: target.name }));
  const counts = new Map(typical.map(({ label }) => [label, 0]));
  for (const { label } of typed) counts.set(label, (counts.get(label) ?? 0) + 1);
  const roots = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return { roots, rootClassifier: roots.length > 1 ? await trainClassifier([...typed, ...typical]) : undefined };
}

function poorAlignment({ example, coverage }: Alignment): Problem {
  const message = `The source has only ${Math.round(100 * coverage)}% of the words of this XML, so nothing is learned from the pair. Check that they are the same document.`;
  return { code: 'poor-alignment', severity: 'warning', message, file: example.file };
}
