import { learningCurve } from '../evaluate/conversion';
import { crossValidation, type OnProgress } from '../evaluate/trials';
import type { Accuracy } from '../protocol';
import { gatherLessons } from './lessons';
import type { Workspace } from './workspace';

const REPORTED = ['elements', 'blocks', 'inlines', 'attributes', 'kept'] as const;

/** The figures of the report page, by cross-validation on the examples and approved documents. Undefined with fewer than two. */
export async function measureAccuracy(workspace: Workspace, onProgress: OnProgress): Promise<Accuracy | undefined> {
  const { lessons } = await gatherLessons(workspace, () => onProgress(0));
  const trials = crossValidation(lessons.examples);
  if (trials.length === 0) return undefined;
  const curve = await learningCurve(lessons, trials, onProgress);
  const { documents, figures, elements } = curve[curve.length - 1].scores;
  return {
    examples: documents,
    folds: trials.length,
    scores: REPORTED.flatMap((name) => (figures[name] === undefined ? [] : [{ name, value: figures[name] / 100 }])),
    elements: elements.map(({ label, count, precision, recall, f1 }) => ({
      name: label,
      expected: count,
      precision: precision / 100,
      recall: recall / 100,
      f1: f1 / 100,
    })),
    curve: curve.map(({ examples, scores }) => ({ examples, score: (scores.figures.elements ?? 0) / 100 })),
  };
}
