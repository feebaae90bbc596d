import { connectToHost } from '../host';
import type { ReviewCalls, ReviewEvent } from '../messages';
import { Frame } from './frame';
import { KEYS, nameOf } from './keys';
import { Review } from './review';
import { pointedTarget } from './selection';

const ask = connectToHost<ReviewCalls, ReviewEvent>((message) => {
  if (message.event === 'changed') review.refreshSoon();
  else review.enqueue(() => review.moveTo(message.target, 'center'));
});
const frame = new Frame(act);
const review = new Review(frame, ask);

/** Letters that are typed for a list before it has opened must not count as commands. */
let isAsking = false;

function act(task: (review: Review) => Promise<unknown>, asks = false): void {
  if (isAsking) return;
  isAsking = asks;
  frame.viewport.focus({ preventScroll: true });
  review.enqueue(() => {
    frame.say('');
    return task(review).finally(() => (isAsking &&= !asks));
  });
}

document.body.addEventListener('keydown', (event) => {
  const name = nameOf(event);
  const control = event.target instanceof Element ? event.target.closest('button, summary, dialog') : null;
  const belongsToControl = control && (name === 'Enter' || control.closest('dialog'));
  const key = belongsToControl ? undefined : KEYS.find(({ keys }) => keys.includes(name));
  if (!key && name !== '?') return;
  event.preventDefault();
  // Otherwise the workbench would act on Ctrl+Z or Ctrl+F as well.
  event.stopPropagation();
  if (!key) frame.toggleHelp();
  // A key that is held down moves, but never decides.
  else if (!event.repeat || key.group === 'Move') act(key.run, key.asks);
});

frame.viewport.addEventListener('mouseup', ({ target }) => {
  const pointed = target instanceof Element && target !== frame.viewport ? pointedTarget(target) : undefined;
  if (pointed) act(() => review.pointAt(pointed));
});

window.addEventListener('focus', () => document.activeElement === document.body && frame.viewport.focus({ preventScroll: true }));
if (document.hasFocus()) frame.viewport.focus();
review.refreshSoon();
