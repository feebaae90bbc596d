import { mix } from '../../ml/hash';
import type { Words } from '../features/words';
import { advance, type Child, type Ended, type Frame } from './frame';
import type { Hypothesis } from './hypothesis';

/** How the words of one version of a source are numbered. */
export type Numbering = Pick<Words, 'first' | 'leaf' | 'count'>;

/** Copies hypotheses into the numbering of a version with the same leaves, some of which have gained or lost words. What was shared stays so. */
export class Shift {
  private readonly hypotheses = new Map<Hypothesis, Hypothesis>();
  private readonly frames = new Map<Frame, Frame>();
  private readonly children = new Map<Child, Child>();

  constructor(private readonly from: Numbering, private readonly to: Numbering) {}

  hypothesis(last: Hypothesis): Hypothesis {
    return copyChain(last, this.hypotheses, (event, previous) => ({
      ...event,
      word: this.word(event.word),
      frame: this.frame(event.frame),
      previous,
      last: this.word(event.last),
      rivals: undefined,
    }), (event, copy) => (copy.rivals = event.rivals?.map((rival) => this.hypothesis(rival))));
  }

  private frame(frame: Frame): Frame {
    let copy = this.frames.get(frame);
    if (copy) return copy;
    const child = frame.child && copyChain(frame.child, this.children, ({ type, tag, word, before }, previous) => ({ type, tag, word: this.word(word), before, previous }));
    this.frames.set(frame, (copy = advance(frame, frame.state, child)));
    copy.parent = frame.parent && this.frame(frame.parent);
    copy.word = this.word(frame.word);
    copy.hold = this.word(frame.hold);
    copy.limit = this.word(frame.limit);
    // It was made from the old numbers, and must not meet one that is made from the new.
    copy.key = mix(frame.key, 1);
    copy.ended = this.ended(frame.ended);
    return copy;
  }

  private ended(ended: Ended | undefined): Ended | undefined {
    return ended && { frame: this.frame(ended.frame), previous: this.ended(ended.previous) };
  }

  /** What is no word, such as -1, stays. */
  private word(word: number): number {
    if (word < 0 || word >= this.from.count) return word;
    const leaf = this.from.leaf[word];
    return word + this.to.first[leaf] - this.from.first[leaf];
  }
}

/** From the oldest link that has no copy yet, since a chain can be too long for recursion. */
function copyChain<Link extends { previous: Link | undefined }>(
  last: Link,
  copies: Map<Link, Link>,
  copyOf: (link: Link, previous: Link | undefined) => Link,
  finish?: (link: Link, copy: Link) => unknown,
): Link {
  const chain: Link[] = [];
  for (let link: Link | undefined = last; link && !copies.has(link); link = link.previous) chain.push(link);
  for (const link of chain.reverse()) {
    const copy = copyOf(link, link.previous && copies.get(link.previous));
    copies.set(link, copy);
    finish?.(link, copy);
  }
  return copies.get(last) as Link;
}
