import { parseGrammar } from '../convert/grammar-text';
import type { Example, Lessons } from '../convert/lessons';
import { type Problem, UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { XmlElement } from '../document/xml';
import type { Schema } from '../schema/model';
import type { SchemaReference } from '../schema/reference';
import { checkRules, type Rules } from '../review/rules';
import { settle } from '../review/settle';
import { approvalFor } from './approval';
import { findPairs } from './examples';
import { type Dependencies, errorOf, problemOf } from './files';
import { cutIntoParts, pinsOfParts, separateParts } from './parts';
import { statOf } from './paths';
import { onlyRoot } from './roots';
import { schemasOf } from './schemas';
import { settingError } from './settings';
import { readStarters } from './starters';
import { inferFromExamples, Targets } from './targets';
import type { Workspace } from './workspace';

const SOURCES_OF_A_TARGET = 3;

export interface Gathered {
  lessons: Lessons;
  /** How the examples name their schemas. */
  references: SchemaReference[];
  inferredDtd?: string;
  /** An error is about an example or the rules, and was left out. */
  problems: Problem[];
  used: Dependencies;
}

/** Reads all that a model is learned from. What has not changed since the last call is not read again. */
export async function gatherLessons(workspace: Workspace, checkCancelled = (): void => undefined): Promise<Gathered> {
  const { settings, files } = workspace;
  const used: Dependencies = new Map();
  const inferredDtd = settings.schemas.length === 0 ? inferFromExamples(workspace) : undefined;
  const schemas = schemasOf(workspace, inferredDtd, used);
  const { examples, references, problems } = await readExamples(workspace, settings.examples, schemas, used, checkCancelled);
  problems.unshift(...schemas.flatMap((schema) => schema.problems ?? []));
  const { approved, reviewed } = await readDecisions(workspace, schemas, used, problems);

  if (settings.grammar && !statOf(settings.grammar)) {
    throw settingError(settings, 'grammar', 'missing-file', `There is no grammar file ${settings.grammar}.`);
  }
  const grammar = settings.grammar ? parseGrammar(files.text(settings.grammar), settings.grammar) : undefined;
  const fault = problems.find(({ severity }) => severity === 'error');
  if (fault && examples.length === 0 && settings.root === undefined) throw errorOf(fault);
  const root = settings.root ?? (examples.length === 0 ? onlyRoot(schemas) : undefined);
  const roots = [...(root ? [root] : [...examples, ...approved].map(({ target }) => target.name)), ...reviewed.flatMap(({ pins }) => pins.root ?? [])];
  const starters = await readStarters(schemas, roots);
  const lessons = { schemas, examples: [...examples, ...approved], starters, reviewed, root, grammar };
  return { lessons, references, inferredDtd, problems, used };
}

/** The pairs of a folder that are whole and valid, and what is wrong with the others. */
export async function readExamples(
  workspace: Workspace,
  folder: string | undefined,
  schemas: readonly Schema[],
  used?: Dependencies,
  checkCancelled?: () => void,
): Promise<{ examples: Example[]; references: SchemaReference[]; problems: Problem[] }> {
  const { pairs, problems } = findPairs(folder, workspace.settings.extension);
  const targets = Targets.of(workspace, schemas);
  const examples: Example[] = [];
  const references = new Map<string, SchemaReference>();
  for (const pair of pairs) {
    checkCancelled?.();
    try {
      const target = await targets.read(pair.target, used);
      problems.push(...target.problems.slice(0, 5).map((problem) => ({ ...problem, message: `This example is invalid. ${problem.message}` })));
      if (!target.root) continue;
      examples.push(exampleOf(pair.target, await workspace.documents.read(pair.source, used), target.root));
      if (target.reference) references.set(JSON.stringify(target.reference), target.reference);
    } catch (error) {
      problems.push(problemOf(error, pair.source));
    }
  }
  return { examples, references: [...references.values()], problems };
}

const made = new WeakMap<XmlElement, Example[]>();

/** The same object for the same pair, since the learner remembers its alignment under it. */
function exampleOf(file: string, source: SourceDocument, target: XmlElement): Example {
  const earlier = made.get(target) ?? [];
  const example = earlier.find((other) => other.source === source) ?? { file, source, target };
  made.set(target, [example, ...earlier.filter((other) => other !== example)].slice(0, SOURCES_OF_A_TARGET));
  return example;
}

async function readDecisions(workspace: Workspace, schemas: readonly Schema[], used: Dependencies, problems: Problem[]) {
  const { settings, store, documents, files } = workspace;
  const approved: Example[] = [];
  const reviewed: NonNullable<Lessons['reviewed']>[number][] = [];
  let rules: Rules = [];
  try {
    rules = store.rules();
    problems.push(...checkRules(store.rulesFile, rules, schemas));
  } catch (error) {
    problems.push(problemOf(error, store.rulesFile));
  }

  for (const file of store.reviewedSources()) {
    try {
      used.set(file, files.hash(file));
      if (!statOf(file)) {
        const message = `These decisions are about ${file}, which is not there. They are kept: if the source has moved, move this file likewise.`;
        throw new UptagError('decisions-without-source', message, store.fileOf(file));
      }
      const decisions = store.decisions(file);
      const source = await documents.read(file, used);
      const parts = cutIntoParts(source, settings.split ?? 0);
      const approval = approvalFor(workspace, file, source, decisions);
      const frozen = approval ? separateParts(approval.result) : [];
      const targets = await Promise.all(frozen.map((text, index) => Targets.of(workspace, schemas).parse({ file, text }, `${file} ${index}`)));
      const pins = pinsOfParts(parts, settle(source, decisions, rules));
      parts.forEach(({ document }, index) => {
        const target = targets.at(index)?.root;
        if (target) approved.push(exampleOf(file, document, target));
        else if (pins[index].leaves.size > 0 || pins[index].root) reviewed.push({ source: document, pins: pins[index] });
      });
    } catch (error) {
      // The source itself fails when it is converted. The others can do without its lessons.
      problems.push({ ...problemOf(error, file), severity: 'warning' });
    }
  }
  return { approved, reviewed };
}
