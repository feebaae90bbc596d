import { type Problem, UptagError } from '../document/problem';
import type { Schema } from '../schema/model';
import { createDrafter, type Draft, type Drafter, type KnownDestinations } from './drafting';
import { problemOf } from './files';
import { findingsOf } from './findings';
import { validateIncluding, XINCLUDE } from './includes';
import type { Learned } from './learning';
import { masterOf } from './master';
import { candidatesOf } from './outputs';
import { isInside, realPath, statOf } from './paths';
import { mapOf, partsFolderOf, type Plan } from './plan';
import { recordResult, refuseResultOfAnother, upToDateReport } from './records';
import { failureReport, type FileReport } from './report';
import { EDITED, editedFiles, filesIn, type Output, removeFormer, writeOutput } from './results';
import type { Workspace } from './workspace';

export interface Order {
  source: string;
  /** Converts it even if it is up to date, and overwrites an edited result. */
  force?: boolean;
  /** Neither validates nor writes. */
  survey?: boolean;
}

const REPORTED_FAULTS = 10;

/** Takes sources all the way to their results, with one model and one plan. */
export class Producer {
  private readonly destinations: KnownDestinations = new Map();
  private drafter?: Drafter;
  private realSources?: Set<string>;
  private results?: Set<string>;

  constructor(
    private readonly workspace: Workspace,
    private readonly learned: Learned,
    private readonly plan: Plan,
  ) {
    workspace.documents.roots = plan.roots;
  }

  /** Never throws: a failure is in the report. */
  async produce({ source, force = false, survey = false }: Order): Promise<FileReport> {
    const { workspace, learned, plan } = this;
    const result = plan.results.get(source) as string;
    try {
      const earlier = force ? undefined : upToDateReport(workspace, learned, plan, source);
      if (earlier) return survey ? { ...earlier, status: 'surveyed' } : earlier;
      if (!force && !survey) refuseResultOfAnother(workspace, plan, source);
      this.drafter ??= await createDrafter(workspace, learned, this.destinations);
      const draft = await this.drafter.draft(source, plan.results, survey ? 'none' : 'exact');
      if (survey) return { source, result, status: 'surveyed', valid: true, ...findingsOf(draft) };
      return await this.write(this.drafter, draft, force);
    } catch (error) {
      return failureReport(source, result, problemOf(error, source));
    }
  }

  private async write(drafter: Drafter, draft: Draft, force: boolean): Promise<FileReport> {
    const { files } = this.workspace;
    const candidates = candidatesOf(draft, drafter.schemas);
    const master = candidates.length > 1 ? masterOf(drafter, draft) : undefined;
    const outputs = master ? [...candidates, master] : candidates;
    for (const { file } of outputs) this.refuseTaken(file, draft);
    const edited = force ? [] : outputs.flatMap((output) => editedFiles(output, files));

    // The verdict is on what will be there afterwards.
    const standing = edited.length === 0 ? outputs : outputs.filter(({ file }) => statOf(file)?.isFile()).map((output) => ({ ...output, xml: files.text(output.file) }));
    const faults = await faultsOf(standing);
    const findings = findingsOf(draft);
    const report: FileReport = {
      source: draft.file,
      result: master?.file ?? draft.result,
      parts: master && candidates.map(({ file }) => file),
      status: edited.length > 0 ? 'edited' : 'converted',
      valid: faults.length === 0,
      ...findings,
      problems: [...edited.map(editedProblem), ...faults, ...findings.problems, ...candidates.flatMap(({ problems }) => problems)],
    };
    if (edited.length === 0) this.commit(draft, outputs, report);
    return report;
  }

  private commit(draft: Draft, outputs: readonly Output[], report: FileReport): void {
    outputs.forEach(writeOutput);
    const written = new Set(outputs.map(({ file }) => file));
    const former = [draft.result, mapOf(draft.result), ...filesIn(partsFolderOf(draft.result))];
    removeFormer(former.filter((file) => !written.has(file) && statOf(file) && !this.reasonToSpare(file, draft)));

    const linkedImages = draft.pieces.flatMap(({ images }) => [...images.sought]);
    const copiedImages = outputs.flatMap(({ images }) => images.map(({ file }) => file));
    const files = new Map(draft.used);
    for (const file of [...linkedImages, ...copiedImages, ...written]) files.set(file, this.workspace.files.hash(file));
    recordResult(this.workspace, this.plan, { stamp: draft.stamp, files, linked: draft.linked, report });
  }

  private refuseTaken(file: string, draft: Draft): void {
    const reason = this.reasonToSpare(file, draft);
    if (reason) throw new UptagError('result-taken', `Its result would replace ${file}, which is ${reason}. Choose another output folder.`, draft.file);
  }

  /** What not even `force` may overwrite. */
  private reasonToSpare(file: string, { result }: Draft): string | undefined {
    const { examples, schemas, catalogs, configFile } = this.workspace.settings;
    if (file !== result && (this.results ??= new Set(this.plan.results.values())).has(file)) return 'the result of another source';
    if (examples && isInside(realPath(file), realPath(examples))) return 'among the examples';
    if (!statOf(file)) return undefined;
    this.realSources ??= new Set([...this.plan.results.keys(), ...schemas, ...catalogs, ...(configFile ? [configFile] : [])].map(realPath));
    return this.realSources.has(realPath(file)) ? 'a source or belongs to the migration' : undefined;
  }
}

/** A master is checked only if its parts are valid, since it would repeat their faults. */
async function faultsOf(outputs: readonly (Output & { schema?: Schema })[]): Promise<Problem[]> {
  const faults: Problem[] = [];
  const read = (file: string) => outputs.find((output) => output.file === file)?.xml;
  for (const { file, xml, schema } of outputs) {
    if (!schema || (faults.length > 0 && xml.includes(XINCLUDE))) continue;
    const problems = await validateIncluding({ file, text: xml }, { schema, entities: schema.entities }, read).catch((error) => [problemOf(error, file)]);
    faults.push(...problems.slice(0, REPORTED_FAULTS));
  }
  return faults;
}

function editedProblem(file: string): Problem {
  return { code: 'result-edited', severity: 'warning', message: EDITED, file };
}
