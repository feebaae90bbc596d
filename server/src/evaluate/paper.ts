import { goldReadings } from '../convert/gold';
import type { Example, Lessons } from '../convert/lessons';
import { type Annotation, annotationOf, type Branch } from '../convert/paper/annotation';
import { MOST_EXACT_LEAVES } from '../convert/paper/exact';
import { type AnnotatedSource, Annotator, leavesWithWords, type PaperMethod } from '../convert/paper/methods';
import { documentType } from '../convert/roots';
import type { Problem } from '../document/problem';
import { type LabelScore, LabelTally, percent } from './tally';
import { convertHeldOut, type OnProgress, type Trial } from './trials';

/** The two measures of Fuselier and Chidlovskii (2005), in percent. */
export interface PaperScores {
  documents: number;
  /** The leaves of the sources that get the right element, or are rightly removed. */
  leaves: number;
  /** The expected elements that hold others, for which one of that name spans the same leaves. A classifier alone makes none. */
  subtrees?: number;
  /** Of the leaves, by their label. */
  elements: LabelScore[];
}

type Annotated = [example: Example, annotation: Annotation];

/** Sets the paper's methods and our converter, as `default`, on the same trials and measures them as the paper does. */
export class PaperComparison {
  private readonly truths = new Map<Example, AnnotatedSource>();

  constructor(private readonly lessons: Lessons, private readonly trials: readonly Trial[]) {
    const examples = [...new Set(trials.flatMap(({ training, heldOut }) => [...training, ...heldOut]))];
    goldReadings(examples, lessons.schemas).forEach((leaves, index) => {
      const { source, target } = examples[index];
      this.truths.set(examples[index], { source, ...annotationOf(target.name, leaves) });
    });
  }

  async score(method: PaperMethod | 'default', onProgress: OnProgress): Promise<PaperScores> {
    const tally = new LabelTally();
    const subtrees = { right: 0, expected: 0 };
    let documents = 0;
    for await (const [example, { labels, tree }] of method === 'default' ? this.convert(onProgress) : this.annotate(method, onProgress)) {
      const truth = this.truthOf(example);
      documents++;
      for (const leaf of leavesWithWords(example.source)) tally.add(truth.labels[leaf] ?? '', labels[leaf] ?? '');
      if (!tree) continue;
      const [expected, given] = [subtreesOf(truth.tree), new Set(subtreesOf(tree))];
      subtrees.expected += expected.length;
      subtrees.right += expected.filter((subtree) => given.has(subtree)).length;
    }
    const { accuracy, labels } = tally.scores();
    const elements = labels.sort((a, b) => b.count - a.count);
    return { documents, leaves: accuracy, subtrees: subtrees.expected ? percent(subtrees.right, subtrees.expected) : undefined, elements };
  }

  private async *convert(onProgress: OnProgress): AsyncGenerator<Annotated> {
    for await (const { example, conversion } of convertHeldOut(this.lessons, this.trials, onProgress)) {
      yield [example, annotationOf(conversion?.root.name ?? '', conversion?.leaves ?? [])];
    }
  }

  private *annotate(method: PaperMethod, onProgress: OnProgress): Generator<Annotated> {
    for (const [index, { training, heldOut }] of this.trials.entries()) {
      const annotator = new Annotator(method, training.map((example) => this.truthOf(example)));
      for (const [done, example] of heldOut.entries()) {
        onProgress((index + done / heldOut.length) / this.trials.length);
        yield [example, annotator.annotate(example.source, documentType(this.lessons.schemas, example.target.name).type)];
      }
    }
  }

  private truthOf(example: Example): AnnotatedSource {
    return this.truths.get(example) as AnnotatedSource;
  }
}

/** The trials without the held-out examples that are too long for the exact algorithm, and a warning for each of those. */
export function withinExactLimit(trials: readonly Trial[]): { trials: Trial[]; problems: Problem[] } {
  const fits = ({ source }: Example) => leavesWithWords(source).length <= MOST_EXACT_LEAVES;
  const message = `The source has more than the ${MOST_EXACT_LEAVES} leaves that the exact algorithm takes, so this example is not scored.`;
  const tooLong = trials.flatMap(({ heldOut }) => heldOut.filter((example) => !fits(example)));
  return {
    trials: trials.map(({ training, heldOut }) => ({ training, heldOut: heldOut.filter(fits) })).filter(({ heldOut }) => heldOut.length > 0),
    problems: tooLong.map(({ file }) => ({ code: 'too-long-for-exact', severity: 'warning', message, file })),
  };
}

/** Each element that holds another, as its name with its first and last leaf. */
function subtreesOf(tree: Branch): string[] {
  const subtrees: string[] = [];
  const spanOf = (node: Branch | number): [first: number, last: number] => {
    if (typeof node === 'number') return [node, node];
    const spans = node.children.map(spanOf);
    const span: [number, number] = [spans[0]?.[0], spans[spans.length - 1]?.[1]];
    if (node.children.some((child) => typeof child !== 'number')) subtrees.push(`${node.name} ${span.join(' ')}`);
    return span;
  };
  spanOf(tree);
  return subtrees;
}
