import { type CompletionItem, CompletionItemKind, type CompletionParams, InsertTextFormat } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Migration } from '../../migration/migration';
import { complete, type Completion } from '../../schema/editing/completion';
import { SLOT } from '../../schema/editing/markup';
import type { Schema } from '../../schema/model';
import { rangeOf } from './diagnostics';
import { oddsFor } from './odds';

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  element: CompletionItemKind.Class,
  'end tag': CompletionItemKind.Class,
  attribute: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
};
const SUGGEST_AGAIN = { title: 'Suggest values', command: 'editor.action.triggerSuggest' };

export function completionAt({ position, context }: CompletionParams, document: TextDocument, schema: Schema, migration: Migration | undefined): CompletionItem[] {
  const text = document.getText();
  const offset = document.offsetAt(position);
  // Spaces, quotation marks and slashes are mostly typed in prose, where no list should open.
  if (context?.triggerCharacter && !isInTag(text, offset)) return [];
  return complete({ text, offset, schema, odds: oddsFor(text, migration) }).map(({ kind, label, detail, markup, ...span }, rank) => ({
    label,
    detail,
    kind: KINDS[kind],
    sortText: String(rank).padStart(5, '0'),
    preselect: rank === 0,
    insertTextFormat: InsertTextFormat.Snippet,
    textEdit: { range: rangeOf(span, document), newText: snippetOf(markup) },
    command: kind === 'attribute' && markup !== label ? SUGGEST_AGAIN : undefined,
  }));
}

function isInTag(text: string, offset: number): boolean {
  const start = text.lastIndexOf('<', offset - 1);
  return start >= 0 && !text.slice(start, offset).replace(/"[^"]*"?|'[^']*'?/g, '').includes('>');
}

function snippetOf(markup: string): string {
  let stop = 0;
  return markup.replace(/[$}\\]/g, '\\$&').replace(SLOT, (_, content: string) => (content ? `\${${++stop}:${content}}` : `$${++stop}`));
}
