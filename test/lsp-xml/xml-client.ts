import { expect } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';

const PATIENCE = { timeout: 60_000, interval: 20 };

/** Asks again until the answer is as expected. */
export const eventually = (ask) => expect.poll(ask, PATIENCE);

/** Each diagnostic of an open file as its code and the text that it underlines. */
export function underlined(client, file) {
  return client.diagnostics(file).map(({ code, range }) => `${code}: ${client.textIn(file, range)}`);
}

export async function fixTitles(client, file, marked) {
  return (await client.actions(file, marked)).map(({ title }) => title);
}

/** Takes the first quick fix at the mark, and returns the text that it makes. */
export async function takeFirstFix(client, file, marked) {
  const [{ edit }] = await client.actions(file, marked);
  const before = client.textIn(file, undefined);
  const after = TextDocument.applyEdits(TextDocument.create('', '', 0, before), edit.changes[client.uri(file)]);
  await client.edit(file, before, after);
  return after;
}

/** In the order that the editor would show. */
export async function completions(client, file, marked, triggerCharacter?) {
  const context = { triggerKind: triggerCharacter ? 2 : 1, triggerCharacter };
  const params = { textDocument: { uri: client.uri(file) }, position: client.range(file, marked).start, context };
  const items = await client.connection.sendRequest('textDocument/completion', params);
  return items.sort((a, b) => a.sortText.localeCompare(b.sortText));
}
