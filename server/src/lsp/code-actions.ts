import { type CancellationToken, type CodeAction, CodeActionKind, type CodeActionParams } from 'vscode-languageserver/node';
import { type Intent, percent, PERFORM_COMMAND, type Suggestion, tagsOf, type Target, type Verb } from '../protocol';
import { findMatches } from '../review/matching';
import { similarRules } from '../review/similar';
import { targetAt } from './cursor';
import { typeOf } from './outline';
import { partAt, type Reviewed } from './reviewed';
import type { Sessions } from './sessions';
import { subjectOf, suggestionAt } from './suggestions';

type Offer = [title: string, verb: Verb];

/** The light bulb in a source. Each action is a command of the client, which asks what is left open and then sends the decision. */
export async function sourceActions(sessions: Sessions, params: CodeActionParams, token: CancellationToken): Promise<CodeAction[]> {
  const { textDocument: { uri }, range, context } = params;
  const reviewed = await sessions.shown(uri, token);
  const target = reviewed && targetAt(reviewed, range);
  if (!target) return [];
  const suggestion = suggestionAt(reviewed, target);
  const { nextUndo, nextRedo } = sessions.holding(uri).historyOf(reviewed.file);
  const offers: Offer[] = reviewed.approval ? [['Reopen the document', 'reopen']] : [...offersAt(reviewed, target, suggestion), ...documentOffers(reviewed, target)];
  if (nextUndo) offers.push([`Undo: ${nextUndo.label}`, 'undo']);
  if (nextRedo) offers.push([`Redo: ${nextRedo.label}`, 'redo']);

  const diagnostics = context.diagnostics.filter(({ code }) => code === 'doubt');
  return offers.map(([title, verb]) => {
    const intent: Intent = { uri, revision: reviewed.revision, target, verb, seen: suggestion?.key };
    return { title, kind: CodeActionKind.QuickFix, diagnostics, command: { title, command: PERFORM_COMMAND, arguments: [intent] } };
  });
}

/** The keyboard's way to the same actions. */
export function registerTargets(sessions: Sessions): void {
  sessions.editor.answer('uptag/target', async ({ uri, range }) => {
    const reviewed = await sessions.reviewed(uri);
    const target = targetAt(reviewed, range);
    return target ? { uri, revision: reviewed.revision, target, suggestion: suggestionAt(reviewed, target) } : null;
  });
}

function documentOffers(reviewed: Reviewed, { leaf }: Target): Offer[] {
  const part = partAt(reviewed, leaf);
  const { name, confidence, decided } = typeOf(reviewed, part);
  const retype: Offer = [`Change the type from ${name}${decided ? '' : ` (${percent(confidence)} sure)`}…`, 'type'];
  return [...(decided || part.conversion.roots.length > 1 ? [retype] : []), ['Approve the document', 'approve']];
}

function offersAt(reviewed: Reviewed, target: Target, suggestion: Suggestion | undefined): Offer[] {
  if (!suggestion) return [['Tag the selection as…', 'change'], ['Drop the selection', 'drop']];
  const tags = tagsOf(suggestion);
  const offers: Offer[] = [];
  if (suggestion.state !== 'decided') offers.push([suggestion.dropped ? 'Accept that it is dropped' : `Accept ${tags}`, 'accept']);
  if (!suggestion.dropped) offers.push([`Reject ${tags}`, 'reject']);
  offers.push(['Change to…', 'change'], suggestion.dropped ? ['Keep this text', 'keep'] : ['Drop this text', 'drop']);
  const rule = similarRules(reviewed, subjectOf(target)).at(0);
  if (rule) offers.push([`Apply to all similar (${findMatches(reviewed.source, rule).length} in this file)…`, 'similar']);
  if (suggestion.state === 'decided') offers.push(['Forget this decision', 'forget']);
  return offers;
}
