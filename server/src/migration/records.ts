import { UptagError } from '../document/problem';
import { type Dependencies, hashOf } from './files';
import type { Learned } from './learning';
import type { Plan } from './plan';
import { statOf } from './paths';
import type { FileReport } from './report';
import type { Workspace } from './workspace';

/** How a result was made, so that the next run can tell that it is up to date. */
interface ResultRecord {
  stamp: string;
  /** What it was made from, and the files that were written. */
  files: Dependencies;
  linked: Map<string, string>;
  report: FileReport;
}

/** The report of the run that wrote the source's result, if nothing that the result depends on has changed since. */
export function upToDateReport(workspace: Workspace, learned: Learned, plan: Plan, source: string): FileReport | undefined {
  const record = workspace.cache.get<ResultRecord>(nameOf(workspace, plan, source));
  if (record?.stamp !== stampOf(workspace, learned, source) || !workspace.files.areUnchanged(record.files)) return undefined;
  for (const [file, result] of record.linked) if ((plan.results.get(file) ?? '') !== result) return undefined;
  return { ...record.report, status: 'skipped' };
}

/** Comes after the writing, so a run that is killed in between converts the source again. */
export function recordResult(workspace: Workspace, plan: Plan, record: ResultRecord): void {
  workspace.cache.set(nameOf(workspace, plan, record.report.source), record);
}

/** Within a run the plan keeps results apart. This keeps two calls, on different folders, from sharing one. */
export function refuseResultOfAnother(workspace: Workspace, plan: Plan, source: string): void {
  const result = plan.results.get(source) as string;
  const record = statOf(result) && workspace.cache.get<ResultRecord>(nameOf(workspace, plan, source));
  if (!record || plan.results.has(record.report.source)) return;
  const other = workspace.files.hash(record.report.source);
  if (!other || other === workspace.files.hash(source) || !workspace.files.areUnchanged([[result, record.files.get(result) ?? '']])) return;
  const message = `${result} is the result of ${record.report.source}. Convert both in one call, choose another --out, or use --force.`;
  throw new UptagError('result-taken', message, source);
}

/** The cache entry for where links to a result lead. */
export function destinationsName(workspace: Workspace, result: string): string {
  return `${entryOf(workspace, result)}-links`;
}

function nameOf(workspace: Workspace, plan: Plan, source: string): string {
  return entryOf(workspace, plan.results.get(source) as string);
}

function entryOf({ settings }: Workspace, result: string): string {
  return `results/${hashOf(settings.output)}/${hashOf(result)}`;
}

/** Changes with all that a result depends on beside the files that are read for it. */
export function stampOf({ settings, documents, store, files }: Workspace, learned: Learned, source: string): string {
  const decided = [files.hash(store.fileOf(source)), files.hash(store.rulesFile)];
  const bounds = documents.boundsOf(source);
  const outermost = bounds.filter((folder) => source.startsWith(folder)).sort()[0];
  return hashOf(JSON.stringify([learned.id, source, settings.split, decided, outermost]));
}
