import type { Target } from '../../../../server/src/protocol';

/** Shows the target's words as the browser's own selection, so that they can be copied too. */
export function selectWords(row: HTMLElement, { start, end }: Target): void {
  const selection = document.getSelection();
  if (end === undefined) return selection?.removeAllRanges();
  const pieces = [...row.querySelectorAll<HTMLElement>('[data-from]')];
  const first = pieces.find((piece) => Number(piece.dataset.to) > start);
  const last = pieces.findLast((piece) => Number(piece.dataset.from) < end);
  if (first && last) selection?.setBaseAndExtent(...pointIn(first, start), ...pointIn(last, end));
}

/** What a click or a drag has pointed at: some words, a tagged span, or a row. */
export function pointedTarget(clicked: Element): Target | undefined {
  const selection = document.getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
  const row = (range ? elementOf(range.startContainer) : clicked)?.closest<HTMLElement>('.row');
  if (!row) return undefined;
  const leaf = Number(row.dataset.leaf);

  const pieces = [...row.querySelectorAll<HTMLElement>('[data-from]')].filter((piece) => range?.intersectsNode(piece));
  if (range && pieces.length) {
    const [first, last] = [pieces[0], pieces[pieces.length - 1]];
    const start = Number(first.dataset.from) + (isTextOf(first, range.startContainer) ? range.startOffset : 0);
    const end = isTextOf(last, range.endContainer) ? Number(last.dataset.from) + range.endOffset : Number(last.dataset.to);
    return { leaf, start, end };
  }
  const span = clicked.closest<HTMLElement>('.span');
  return span ? { leaf, start: Number(span.dataset.start), end: Number(span.dataset.end) } : { leaf, start: Number(row.dataset.start) };
}

function pointIn(piece: HTMLElement, offset: number): [Node, number] {
  const inside = Math.max(0, Math.min(offset, Number(piece.dataset.to)) - Number(piece.dataset.from));
  return piece.firstChild && isTextOf(piece, piece.firstChild) ? [piece.firstChild, inside] : [piece, inside];
}

/** An object is one character of the leaf, however long its label is. */
function isTextOf(piece: HTMLElement, node: Node): boolean {
  return node === piece.firstChild && !piece.classList.contains('object');
}

function elementOf(node: Node): Element | null {
  return node instanceof Element ? node : node.parentElement;
}
