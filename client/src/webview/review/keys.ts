import type { Review } from './review';

export interface Key {
  /** As `nameOf` writes them. The first is the one that is shown. */
  keys: string[];
  label: string;
  group: 'Decide' | 'Fix the structure' | 'Move' | 'Document';
  /** Also a button under the document. */
  common?: boolean;
  /** Opens a list or a box to type into. */
  asks?: boolean;
  run(review: Review): Promise<unknown>;
}

export const KEYS: Key[] = [
  { keys: ['N'], label: 'Next doubt', group: 'Move', common: true, run: (review) => review.nextDoubt('document') },
  { keys: ['Shift+N'], label: 'Next doubt in any file', group: 'Move', run: (review) => review.nextDoubt('migration') },
  { keys: ['↓'], label: 'Next leaf', group: 'Move', run: (review) => review.stepBlock(1) },
  { keys: ['↑'], label: 'Previous leaf', group: 'Move', run: (review) => review.stepBlock(-1) },
  { keys: ['→'], label: 'Next word or inline tag', group: 'Move', run: (review) => review.stepWord(1) },
  { keys: ['←'], label: 'Previous word or inline tag', group: 'Move', run: (review) => review.stepWord(-1) },
  { keys: ['Shift+→'], label: 'Select one word more', group: 'Move', run: (review) => review.extendWords(1) },
  { keys: ['Shift+←'], label: 'Select one word less', group: 'Move', run: (review) => review.extendWords(-1) },
  { keys: ['Escape'], label: 'Back to the whole leaf', group: 'Move', run: (review) => review.skip(0) },
  { keys: ['PageDown'], label: 'Ten leaves on', group: 'Move', run: (review) => review.skip(10) },
  { keys: ['PageUp'], label: 'Ten leaves back', group: 'Move', run: (review) => review.skip(-10) },
  { keys: ['Home', 'Ctrl+Home'], label: 'First leaf', group: 'Move', run: (review) => review.skip(-Infinity) },
  { keys: ['End', 'Ctrl+End'], label: 'Last leaf', group: 'Move', run: (review) => review.skip(Infinity) },
  { keys: ['F', 'Ctrl+F'], label: 'Find text', group: 'Move', asks: true, run: (review) => review.find() },

  { keys: ['A'], label: 'Accept', group: 'Decide', common: true, run: (review) => review.accept() },
  { keys: ['R'], label: 'Reject', group: 'Decide', common: true, run: (review) => review.perform('reject') },
  { keys: ['C', 'T'], label: 'Change or tag', group: 'Decide', common: true, asks: true, run: (review) => review.perform('change') },
  { keys: ['D', 'Delete'], label: 'Drop or keep', group: 'Decide', common: true, run: (review) => review.dropOrKeep() },
  { keys: ['S'], label: 'Apply to all similar', group: 'Decide', common: true, asks: true, run: (review) => review.perform('similar') },
  { keys: ['U', 'Ctrl+Z'], label: 'Undo', group: 'Decide', common: true, run: (review) => review.perform('undo') },
  { keys: ['Shift+U', 'Ctrl+Shift+Z', 'Ctrl+Y'], label: 'Redo', group: 'Decide', run: (review) => review.perform('redo') },
  { keys: ['Backspace'], label: 'Forget the decisions on this leaf', group: 'Decide', run: (review) => review.perform('forget') },
  { keys: ['E'], label: 'Say the evidence', group: 'Decide', run: (review) => review.sayEvidence() },

  { keys: ['Enter'], label: 'Start a new element here', group: 'Fix the structure', run: (review) => review.perform('start') },
  { keys: ['J'], label: 'Join with the one before', group: 'Fix the structure', run: (review) => review.perform('join') },
  { keys: ['>'], label: 'Nest', group: 'Fix the structure', run: (review) => review.perform('nest') },
  { keys: ['<'], label: 'Un-nest', group: 'Fix the structure', run: (review) => review.perform('unnest') },
  { keys: ['X'], label: 'Split before the selected word', group: 'Fix the structure', run: (review) => review.perform('split') },

  { keys: ['Y'], label: 'Change the type', group: 'Document', asks: true, run: (review) => review.perform('type') },
  { keys: ['Shift+A'], label: 'Approve or reopen', group: 'Document', run: (review) => review.approveOrReopen() },
  { keys: ['P'], label: 'Preview the XML', group: 'Document', run: (review) => review.run('showPreview') },
  { keys: ['W'], label: 'Write the result', group: 'Document', run: (review) => review.run('write') },
  { keys: ['Shift+E'], label: 'Use as example', group: 'Document', run: (review) => review.run('useAsExample') },
  { keys: ['Shift+R'], label: 'Rules', group: 'Document', run: (review) => review.run('rules') },
];

const ARROWS: Record<string, string> = { ArrowDown: '↓', ArrowUp: '↑', ArrowRight: '→', ArrowLeft: '←' };

export function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A sign may need Shift or AltGr on one layout and not on another.
  if (/^[<>?]$/.test(key) && !metaKey && ctrlKey === altKey) return key;
  // On a layout with another script, letters are known by their place.
  const letter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) ? code.replace('Key', '') : key;
  const name = ARROWS[key] ?? (letter.length === 1 ? letter.toUpperCase() : letter);
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}
