import { type InlayHint, InlayHintKind, type Range } from 'vscode-languageserver/node';
import { percent, type Suggestion, tagsOf } from '../protocol';
import { Places } from './places';
import type { Reviewed } from './reviewed';
import type { Sessions } from './sessions';
import { blocksOf, spansOf } from './suggestions';

/** What a source that is open as text shows of its result: the tags as inlay hints, and the dropped text. */
export function registerHints(sessions: Sessions): void {
  const { editor } = sessions;
  editor.connection.languages.inlayHint.on(async ({ textDocument: { uri }, range }, token) => {
    const reviewed = editor.settings.inlayHints ? await sessions.shown(uri, token) : undefined;
    return reviewed ? hintsIn(reviewed, range) : [];
  });

  editor.answer('uptag/dropped', async ({ uri }) => {
    const version = editor.documents.get(uri)?.version;
    const reviewed = version === undefined ? undefined : await sessions.shown(uri);
    return { version, ranges: reviewed ? droppedRanges(reviewed) : [] };
  });
}

function hintsIn(reviewed: Reviewed, range: Range): InlayHint[] {
  const places = Places.of(reviewed.source);
  const kind = InlayHintKind.Type;
  if (!places) return [];
  return places.leavesIn(range).flatMap((leaf) => {
    const blocks = blocksOf(reviewed, leaf).map((block): InlayHint => ({ position: places.rangeOf(leaf, block).start, label: labelOf(block), kind, paddingRight: true }));
    const tagged = spansOf(reviewed, leaf).filter(({ path }) => path.length > 0);
    const spans = tagged.map((span): InlayHint => ({ position: places.rangeOf(leaf, span).end, label: labelOf(span), kind, paddingLeft: true }));
    return blocks.concat(spans);
  });
}

function labelOf(suggestion: Suggestion): string {
  const marks = { sure: '', doubtful: ` ? ${percent(suggestion.confidence)}`, decided: ' ✓', rule: ' (rule)' };
  return tagsOf(suggestion) + marks[suggestion.state];
}

function droppedRanges({ source, conversion }: Reviewed): Range[] {
  const places = Places.of(source);
  if (!places) return [];
  const omitted = source.omitted.flatMap(({ place: { start, end } }) => (start !== undefined && end !== undefined ? places.markupRange(start, end) : []));
  const dropped = conversion.leaves.flatMap((result, leaf) => {
    const stretches = result.dropped ? [{ start: 0, end: source.leaves[leaf].text.length }] : result.spans.filter(({ path }) => path === 'drop');
    return stretches.map((stretch) => places.rangeOf(leaf, stretch));
  });
  return [...omitted, ...dropped];
}
