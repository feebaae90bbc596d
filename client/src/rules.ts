import { type QuickPickItem, Range, ThemeIcon, Uri, window } from 'vscode';
import { counted, type RuleView } from '../../server/src/protocol';
import type { Server } from './server';
import { plain } from './text';

/** Lists the rules of a file's migration, to edit or remove one or to write another. Returns what was done. */
export async function showRules(server: Server, file: Uri): Promise<string | undefined> {
  const uri = file.toString();
  const { file: rulesFile, rules } = await server.ask('uptag/rules', { uri });
  const add = { label: '$(add) Write a rule…', description: 'from a style to an element', rule: undefined as RuleView | undefined };
  const items = [...rules.map((rule) => ({ label: plain(rule.rule), rule })), add];
  const picked = await window.showQuickPick(items, { title: 'Rules', placeHolder: `${counted(rules.length, 'rule')}. Pick one to edit or remove it.` });
  if (!picked) return undefined;
  if (!picked.rule) return addRule(server, uri);

  const edit: QuickPickItem = { label: 'Edit', iconPath: new ThemeIcon('edit') };
  const remove: QuickPickItem = { label: 'Remove', iconPath: new ThemeIcon('trash') };
  const action = await window.showQuickPick([edit, remove], { title: picked.label });
  const { id, line } = picked.rule;
  if (action === edit) await window.showTextDocument(Uri.parse(rulesFile), { selection: new Range(line, 0, line, 0) });
  return action === remove ? server.ask('uptag/removeRule', { uri, id }) : undefined;
}

async function addRule(server: Server, uri: string): Promise<string | undefined> {
  const { styles, elements } = await server.ask('uptag/ruleParts', { uri });
  const styleItems = styles.map((style) => ({
    label: plain(style.name),
    description: `${style.scope} style, ${counted(style.count, 'time')} in this source`,
    detail: plain(style.sample),
    style,
  }));
  const from = await window.showQuickPick(styleItems, { title: 'Write a rule (1 of 2)', placeHolder: 'Text in this style…' });
  if (!from) return undefined;
  const drop = { label: '$(trash) Drop the text' };
  const elementItems = [...elements.map((label) => ({ label })), drop];
  const to = await window.showQuickPick(elementItems, { title: 'Write a rule (2 of 2)', placeHolder: `${from.style.name} becomes…` });
  return to && server.ask('uptag/addRule', { uri, style: from.style, element: to === drop ? undefined : to.label });
}
