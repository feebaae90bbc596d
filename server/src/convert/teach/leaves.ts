import { Instances } from '../../ml/maxent';
import { trainByAdaGrad } from '../../ml/maxent-adagrad';
import { hostOf, Outcome } from '../decode/frame';
import { Features } from '../features/cues';
import { leafFeatures } from '../leaf-scores';
import { type Classifier, leafLabel, REMOVE } from '../model';
import type { Lesson } from './lesson';
import { addViews } from './views';

const LEAF_TRAINING = { epochs: 4, rate: 0.3, dropout: 0.3 };

/** Which block each leaf begins in, or that it is dropped. */
export function trainLeaves(lessons: readonly Lesson[]): Classifier {
  const classes = new Map([[REMOVE, 0]]);
  const instances = new Instances();
  const features = new Features();
  for (const lesson of lessons) {
    const { reading, kept } = lesson.flows;
    const add = (leaf: number, label: string) => {
      const weight = lesson.weighLeaf(leaf);
      if (!weight) return;
      if (!classes.has(label)) classes.set(label, classes.size);
      leafFeatures(reading, leaf, features);
      addViews(lesson, features, () => instances.add(features.ids, features.count, classes.get(label) as number, weight));
    };
    for (const leaf of kept.keys()) if (!kept[leaf] && reading.hasWords(leaf)) add(leaf, REMOVE);
    for (const { events } of lesson.trails) {
      let leaf = -1;
      for (const { word, outcome, frame } of events) {
        if (outcome === Outcome.Dropped || reading.words.leaf[word] === leaf) continue;
        leaf = reading.words.leaf[word];
        const host = hostOf(frame);
        add(leaf, leafLabel(host.parent?.type.name, host.type.name));
      }
    }
  }
  return { labels: [...classes.keys()], weights: trainByAdaGrad(instances, classes.size, LEAF_TRAINING) };
}
