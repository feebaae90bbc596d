import { Instances } from '../../ml/maxent';
import { trainByAdaGrad } from '../../ml/maxent-adagrad';
import { type Frame, Outcome, type WordEvent } from '../decode/frame';
import { type Position, WRITE } from '../decode/scorer';
import { Features } from '../features/cues';
import { Gate, GATE_SIZE } from '../features/gate';
import type { Memory } from '../features/memory';
import { mayBeDropped, RoutineFinder, situationOf } from '../features/routine';
import { StepFeatures } from '../features/step';
import type { Grammar } from '../grammar';
import type { Model } from '../model';
import { FIXED_ACTIONS, Vocabulary } from '../vocabulary';
import { type Lesson, replay, stepsTaken, type TakenStep } from './lesson';
import { countMemories } from './memories';
import { addViews } from './views';

const STEP_TRAINING = { epochs: 4, rate: 0.25, dropout: 0.15 };
const DROP_TRAINING = { epochs: 3, rate: 0.3, dropout: 0.2 };

/** The gate and the routines learn as the lessons go by. The two models learn from what those would have left to them. */
export function trainSteps(lessons: readonly Lesson[], grammar: Grammar, opened: Iterable<string>): Pick<Model, 'steps' | 'drops' | 'gate' | 'memories' | 'routines'> {
  const vocabulary = new Vocabulary([...FIXED_ACTIONS, ...opened], grammar);
  const { memories, without } = countMemories(lessons);
  const collector = new Collector(vocabulary);
  for (const lesson of lessons) collector.collect(lesson, without(lesson));
  return {
    steps: { labels: [...vocabulary.actions], weights: trainByAdaGrad(collector.steps, vocabulary.actions.length, STEP_TRAINING) },
    drops: trainByAdaGrad(collector.drops, 2, DROP_TRAINING),
    gate: collector.gate,
    memories,
    routines: collector.finder.routines,
  };
}

class Collector {
  readonly steps = new Instances();
  readonly drops = new Instances();
  readonly gate = new Float32Array(GATE_SIZE);
  readonly finder = new RoutineFinder();
  private readonly squares = new Float32Array(GATE_SIZE);
  private readonly features = new Features();

  constructor(private readonly vocabulary: Vocabulary) {}

  collect(lesson: Lesson, memory: Memory): void {
    const { flows } = lesson;
    const { reading } = flows;
    const gate = new Gate(reading, memory, this.gate);
    const stepFeatures = new StepFeatures(flows, memory);
    const addDrop = (frame: Frame, position: Position, isDropped: boolean, weight: number) => {
      if (isDropped) this.finder.drop(reading, position.word);
      else if (!mayBeDropped(reading, position, this.finder.routines)) return;
      stepFeatures.addDrop(frame, position, this.features.clear());
      this.add(this.drops, Number(isDropped), weight);
    };
    const addStep = ({ frame, action, aspect }: TakenStep, position: Position) => {
      const [weight, label, candidates] = [lesson.weigh(position.word, aspect), this.vocabulary.classOf(action), this.vocabulary.candidates(frame)];
      if (!weight || label === undefined || !candidates.includes(label) || this.finder.step(situationOf(reading, frame, position), label)) return;
      stepFeatures.addAll(frame, position, this.features.clear());
      addViews(lesson, this.features, () => this.add(this.steps, label, weight, candidates));
    };
    const visit = (position: Position, from: Frame, before: Outcome, event: WordEvent | undefined) => {
      const { word } = position;
      const weight = lesson.weigh(word, 'inline');
      const passes = (frame: Frame, eventful: boolean) =>
        weight > 0 && !position.first && frame.word !== word && frame.type.mixed && gate.learn(frame, word, eventful, this.squares) && !eventful;
      const isDropped = event?.outcome === Outcome.Dropped;
      const eventful = event !== undefined && (event.outcome !== Outcome.Text || event.opens > 0 || event.frame.depth !== from.depth);
      if (before === Outcome.Text && passes(from, eventful)) return;
      if (weight && reading.words.runOf(word).object?.kind !== 'note') addDrop(from, position, isDropped, weight);
      for (const step of isDropped ? [] : stepsTaken(from, event, position)) {
        if ((step.frame === from && before === Outcome.Text) || !passes(step.frame, step.action !== WRITE)) addStep(step, position);
      }
    };
    for (const trail of lesson.trails) replay(flows, trail, visit);
  }

  private add(instances: Instances, label: number, weight: number, candidates?: readonly number[]): void {
    const { ids, count, stressed, stressedCount } = this.features;
    instances.add(ids, count, label, weight, candidates);
    for (let i = 0; i < stressedCount; i += 2) instances.stress(ids, stressed[i], stressed[i + 1]);
  }
}
