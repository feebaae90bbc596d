import { type Hover, MarkupKind } from 'vscode-languageserver/node';
import { type Explanation, percent, stateOf, type Suggestion, tagsOf } from '../protocol';
import { explain } from './choices';
import { targetAt } from './cursor';
import { Places } from './places';
import type { Sessions } from './sessions';

/** The element path, the confidence, the alternatives and the evidence. */
export function registerHover(sessions: Sessions): void {
  sessions.editor.connection.onHover(async ({ textDocument: { uri }, position }, token): Promise<Hover | null> => {
    const reviewed = await sessions.shown(uri, token);
    const target = reviewed && targetAt(reviewed, { start: position, end: position });
    if (!target) return null;
    const { suggestion, ...rest } = explain(reviewed, target);
    if (!suggestion) return null;
    const range = Places.of(reviewed.source)?.rangeOf(target.leaf, suggestion);
    return { contents: { kind: MarkupKind.Markdown, value: markdownOf(suggestion, rest) }, range };
  });
}

function markdownOf(suggestion: Suggestion, { alternatives, evidence }: Explanation): string {
  const { path, opens } = suggestion;
  const around = path.slice(0, opens > 0 ? -opens : -1).map((name) => `${name} › `);
  const others = alternatives.map(({ label, probability }) => `${literal(label)}${probability === undefined ? '' : ` (${literal(percent(probability))})`}`);
  const paragraphs = [
    `${literal(around.join(''))}**${literal(tagsOf(suggestion))}** · ${literal(stateOf(suggestion))}`,
    evidence.map((reason) => `- ${literal(reason)}`).join('\n'),
    others.length > 0 && `Or: ${others.join(', ')}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/** The evidence quotes the source, which must not become a link, an image or an icon. */
function literal(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/[\r\n]+/g, ' ');
}
