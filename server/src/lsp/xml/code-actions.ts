import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Migration } from '../../migration/migration';
import { quickFixes } from '../../schema/editing/fixes';
import type { Check } from './checker';
import { diagnosticOf, rangeOf } from './diagnostics';
import { oddsFor } from './odds';

/** A selection may cover hundreds of errors, and their fixes would make one useless list. */
const MOST_PROBLEMS = 3;

/** The quick fixes for the errors in a range: for each error, the likeliest first. */
export function fixesIn(range: Range, document: TextDocument, { text, problems, explained }: Check, migration: Migration | undefined): CodeAction[] {
  if (!explained || text !== document.getText()) return [];
  const [from, to] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  const touched = problems
    .map((problem, index) => ({ problem, fault: explained.faults[index] }))
    .filter(({ problem: { place: { start = 0, end = 0 } = {} } }) => (from === to ? start <= to && from <= end : start < to && from < end));
  if (!touched.length) return [];
  const odds = oddsFor(text, migration);
  return touched.slice(0, MOST_PROBLEMS).flatMap(({ problem, fault }) =>
    quickFixes(explained.analysis, fault, odds).map(({ title, edits }, rank) => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(problem, document)],
      isPreferred: rank === 0,
      edit: { changes: { [document.uri]: edits.map((edit) => ({ range: rangeOf(edit, document), newText: edit.text })) } },
    })),
  );
}
