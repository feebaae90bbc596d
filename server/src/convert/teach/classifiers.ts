import { T } from '../../ml/tuning';
import { Instances } from '../../ml/maxent';
import { trainByAdaGrad } from '../../ml/maxent-adagrad';
import { hostOf, Outcome } from '../decode/frame';
import { Features } from '../features/cues';
import { Gate, GATE_SIZE } from '../features/gate';
import { StepFeatures } from '../features/step';
import { IS_OBJECT } from '../features/words';
import type { Grammar } from '../grammar';
import { leafFeatures } from '../leaf-scores';
import { type Classifier, leafLabel, type Model, REMOVE } from '../model';
import { FIXED_ACTIONS, Vocabulary } from '../vocabulary';
import { type Lesson, replay, stepsTaken } from './lesson';
import { countMemories } from './memories';

const LEAF_TRAINING = { epochs: 4, rate: 0.3, dropout: 0.3 };
const STEP_TRAINING = { epochs: 4, rate: 0.2, dropout: 0.2 };
const DROP_TRAINING = { epochs: 3, rate: 0.3, dropout: 0.2 };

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
      instances.add(features.ids, features.count, classes.get(label) as number, weight);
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
    instances.endGroup();
  }
  return { labels: [...classes.keys()], weights: trainByAdaGrad(instances, classes.size, { epochs: T.epochs, rate: T.lrate, dropout: T.ldropout }) };
}

/** The gate learns first, from every word. The two models then learn from the words that it would have let through to them. */
export function trainSteps(lessons: readonly Lesson[], grammar: Grammar, opened: Iterable<string>): Pick<Model, 'steps' | 'drops' | 'gate' | 'memories'> {
  const vocabulary = new Vocabulary([...FIXED_ACTIONS, ...opened], grammar);
  const weights = new Float32Array(GATE_SIZE);
  const squares = new Float32Array(GATE_SIZE);
  const [steps, drops] = [new Instances(), new Instances()];
  const features = new Features();
  const { memories, without } = countMemories(lessons);
  for (const lesson of lessons) {
    const memory = without(lesson);
    const { flows } = lesson;
    const { words } = flows.reading;
    const gate = new Gate(flows.reading, memory, weights);
    const stepFeatures = new StepFeatures(flows, memory);
    for (const trail of lesson.trails) {
      replay(flows, trail, (position, from, before, event) => {
        const { word, first } = position;
        const isDropped = event?.outcome === Outcome.Dropped;
        const eventful = event !== undefined && (event.outcome !== Outcome.Text || event.opens > 0 || event.frame.depth !== from.depth);
        const wordWeight = lesson.weigh(word, 'inline');
        const isGated = before === Outcome.Text && !first && !(words.flags[word] & IS_OBJECT);
        if (isGated && wordWeight && gate.learn(from, word, eventful, squares) && !eventful) return;
        if (wordWeight && words.runOf(word).object?.kind !== 'note') {
          stepFeatures.addDrop(from, position, features.clear());
          drops.add(features.ids, features.count, Number(isDropped), wordWeight);
        }
        for (const { frame, action, aspect } of isDropped ? [] : stepsTaken(from, event, position)) {
          const [weight, label, candidates] = [lesson.weigh(word, aspect), vocabulary.classOf(action), vocabulary.candidates(frame)];
          if (!weight || label === undefined || !candidates.includes(label)) continue;
          stepFeatures.addAll(frame, position, features.clear());
          steps.add(features.ids, features.count, label, weight, candidates);
        }
      });
    }
    steps.endGroup();
    drops.endGroup();
  }
  return {
    steps: { labels: [...vocabulary.actions], weights: trainByAdaGrad(steps, vocabulary.actions.length, { epochs: T.epochs, rate: T.rate, dropout: T.dropout }) },
    drops: trainByAdaGrad(drops, 2, { epochs: 3, rate: T.drate, dropout: T.ddropout }),
    gate: weights,
    memories,
  };
}
