import { type QuickPickItem, window } from 'vscode';
import { type Choice, type Intent, percent } from '../../server/src/protocol';
import type { Server } from './server';
import { plain } from './text';

/**
 * Carries out an action of the review editor or of the light bulb, after asking what it leaves open.
 * Returns what was done, or null if the user thought better of it.
 */
export async function perform(server: Server, intent: Intent): Promise<string | null> {
  const items = intent.choice === undefined ? listFor(server, intent) : undefined;
  if (!items) return server.ask('uptag/decide', intent);
  const picked = await window.showQuickPick(items.list, { title: items.title, placeHolder: items.hint });
  return picked ? server.ask('uptag/decide', { ...intent, choice: picked.id }) : null;
}

type Item = QuickPickItem & { id: string };

function listFor(server: Server, intent: Intent): { title: string; hint: string; list: Promise<Item[]> } | undefined {
  const hint = 'Type to search. The likeliest come first.';
  if (intent.verb === 'change') {
    const title = intent.target.end === undefined ? 'Change to' : 'Tag the words as';
    return { title, hint, list: server.ask('uptag/choices', intent).then(itemsOf) };
  }
  if (intent.verb === 'type') return { title: 'Type of the document or part', hint, list: server.ask('uptag/types', intent).then(itemsOf) };
  if (intent.verb !== 'similar') return undefined;
  const list = server.ask('uptag/similar', intent).then((rules) => rules.map(({ id, rule, reach }) => ({ id, label: plain(rule), detail: reach })));
  return { title: 'Apply to all similar', hint: 'This makes a rule, which you can undo, edit or remove.', list };
}

function itemsOf(choices: Choice[]): Item[] {
  return choices.map(({ id, label, context, probability }) => ({
    id,
    label,
    description: [probability !== undefined && percent(probability), context].filter(Boolean).join('   '),
  }));
}
