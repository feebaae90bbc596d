import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver/node';
import { formatProblem, type Problem } from '../document/problem';
import { problemOf } from '../migration/files';
import { statOf } from '../migration/paths';
import { percent, tagsOf } from '../protocol';
import type { Doubt } from '../review/doubt';
import { Places } from './places';
import type { Reviewed } from './reviewed';
import type { Sessions } from './sessions';
import { suggestionAt, targetOf } from './suggestions';
import { fileOf, uriOf } from './uris';

const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning, info: DiagnosticSeverity.Information };
/** With the doubts, this stays below the 500 that an editor underlines. */
const MOST_PROBLEMS = 100;

const MISREAD: Problem = {
  code: 'editor-encoding',
  severity: 'warning',
  message: 'The editor shows this file as UTF-8, which it is not. Uptag reads the saved file correctly. Before you edit it, use “Reopen with Encoding”.',
};

/** The doubts and problems of the sources that are open as text, and the problems of each migration in the files that have them. */
export function registerDiagnostics(sessions: Sessions): void {
  const { editor } = sessions;
  const turns = new Map<string, symbol>();

  async function diagnose(uri: string): Promise<void> {
    const document = editor.documents.get(uri);
    if (!document || !sessions.isSource(uri)) return void (turns.delete(uri) && editor.publish('source', uri, []));
    const turn = Symbol();
    turns.set(uri, turn);
    const list = await sessions.reviewed(uri).then(
      (reviewed) => diagnosticsOf(reviewed, editor.settings.maxDoubts),
      (error) => [diagnosticOf(problemOf(error), fileOf(uri))],
    );
    if (editor.isMisread(document)) list.push(diagnosticOf(MISREAD, fileOf(uri)));
    if (turns.get(uri) === turn) editor.publish('source', uri, list);
  }

  sessions.onChanged((file) => {
    const uris = new Set([...turns.keys(), ...editor.documents.keys()]);
    for (const uri of uris) if (file === undefined || fileOf(uri) === file) void diagnose(uri);
  });

  const published = new Map<string, string[]>();
  sessions.onProblems(({ config, problems }) => {
    const byFile = new Map((published.get(config) ?? []).map((file): [string, Diagnostic[]] => [file, []]));
    for (const problem of problems) {
      const file = problem.file && statOf(problem.file)?.isFile() ? problem.file : config;
      byFile.set(file, [...(byFile.get(file) ?? []), diagnosticOf(problem, file)]);
    }
    for (const [file, list] of byFile) editor.publish(config, uriOf(file), list);
    published.set(config, [...byFile].flatMap(([file, list]) => (list.length > 0 ? file : [])));
  });
}

function diagnosticsOf(reviewed: Reviewed, maxDoubts: number): Diagnostic[] {
  const places = Places.of(reviewed.source);
  const problems = reviewed.problems.slice(0, MOST_PROBLEMS).map((problem) => diagnosticOf(problem, reviewed.file, places));
  if (!places) return problems;
  const doubts = reviewed.doubts.toSorted((first, second) => first.confidence - second.confidence).slice(0, maxDoubts);
  return [...problems, ...doubts.flatMap((doubt) => doubtDiagnostic(reviewed, places, doubt))];
}

function doubtDiagnostic(reviewed: Reviewed, places: Places, doubt: Doubt): Diagnostic[] {
  const suggestion = suggestionAt(reviewed, targetOf(doubt));
  if (!suggestion) return [];
  const message = `Doubtful: ${tagsOf(suggestion)}, ${percent(doubt.confidence)} sure.`;
  return [{ range: places.rangeOf(doubt.leaf, suggestion), severity: DiagnosticSeverity.Information, source: 'Uptag', code: 'doubt', message }];
}

/** A problem of another file stands at the top, and names its own place. */
function diagnosticOf(problem: Problem, file: string, places?: Places): Diagnostic {
  const isOwn = (problem.file ?? file) === file;
  const { start, end = start, line = 1, column = 1 } = (isOwn && problem.place) || {};
  const onOneLine = Range.create(line - 1, column - 1, line - 1, column - 1 + (end ?? 0) - (start ?? 0));
  return {
    range: places && start !== undefined ? places.markupRange(start, end ?? start) : onOneLine,
    severity: SEVERITIES[problem.severity],
    source: 'Uptag',
    code: problem.code,
    message: isOwn ? problem.message : formatProblem(problem),
  };
}
