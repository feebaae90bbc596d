import { SUBSCRIPT, SUPERSCRIPT } from '../document/source';
import { mix } from '../ml/hash';
import { addScores, logPartition } from '../ml/maxent';
import type { ElementType } from '../schema/model';
import { weighContainers } from './containers';
import type { Frame } from './decode/frame';
import { CLOSE, insertByCost, KEEP, type KeepOrDrop, type Position, type Scorer, type Step, WRITE } from './decode/scorer';
import { isTableBody } from './decode/tables';
import { Features, mix3 } from './features/cues';
import type { Flows } from './features/flows';
import { Gate } from './features/gate';
import { mayBeDropped, situationOf } from './features/routine';
import { Shared, StepFeatures } from './features/step';
import { IN_MARKER } from './features/words';
import { END, TEXT } from './grammar';
import type { Knowledge } from './knowledge';
import type { LeafScores } from './leaf-scores';
import { namesakeOfHeading } from './namesakes';
import { FIXED_ACTIONS, UNLIKELY } from './vocabulary';

/** The weights of the factors, beside the step model's 1. */
const GRAMMAR_WEIGHT = 0.15;
const LEAF_WEIGHT = 0.6;

/** Inside a leaf, less likely elements than this are not worth listing. */
const UNLIKELY_IN_LEAF = 8;
/** For writing raised or lowered text into the line, which turns 10³ into 103. */
const FLATTENED = 5;
/** For opening the usual element where a heading names another. */
const AGAINST_NAMESAKE = 6;
const UNUSUAL_FILL = 7;
const LEAST_FILL = 2;
const USUAL_FILL = 0.3;
/** When in doubt, keep. */
const DROP_WORD = 0.7;
/** A list makes its own bullets and numbers, so a typed one starts with these log odds of being dropped. */
const BULLET_ODDS = 4;

/** The three factors: the leaf classifier, the grammar, and the step model that sees both source and stack. */
export class LearnedScorer implements Scorer {
  readonly unlikely = UNLIKELY;
  private readonly stepFeatures: StepFeatures;
  private readonly gate: Gate;
  private readonly features = new Features();
  private readonly scores: Float64Array;
  private readonly shared: Float64Array[];
  /** The leaf or word that each shared part was last scored for. */
  private readonly sharedFor = new Int32Array(Shared.Count).fill(-1);
  /** The steps that were scored at one word, and the key of the stack for each. */
  private remembered = { word: -1, keys: [] as number[], steps: [] as Step[][] };

  constructor(private readonly knowledge: Knowledge, private readonly flows: Flows, private readonly leafScores: LeafScores) {
    const classCount = knowledge.model.steps.labels.length;
    this.stepFeatures = new StepFeatures(flows, knowledge.memory);
    this.gate = new Gate(flows.reading, knowledge.memory, knowledge.model.gate);
    this.scores = new Float64Array(classCount);
    this.shared = Array.from(this.sharedFor, () => new Float64Array(classCount));
  }

  isQuiet(frame: Frame, word: number): boolean {
    return this.gate.isQuiet(frame, word);
  }

  /** Settled here and not in the beam, where dropping a word would seem cheap for putting off the steps that keep it. */
  keepOrDrop(frame: Frame, position: Position): KeepOrDrop {
    const probability = this.dropProbability(frame, position);
    if (probability === 0) return KEEP;
    const surprise = -Math.log(probability);
    if (probability > DROP_WORD) return { keep: Infinity, drop: position.first ? 0 : surprise, surprise };
    return { keep: position.first ? 0 : -Math.log(1 - probability), drop: Infinity, surprise };
  }

  private dropProbability(frame: Frame, position: Position): number {
    const { words } = this.flows.reading;
    const { word, first } = position;
    const isOnlyWord = first && word === words.first[words.leaf[word] + 1] - 1;
    if (isOnlyWord || words.runOf(word).object?.kind === 'equation') return 0;
    if (!this.knowledge.model.taught && !(words.flags[word] & IN_MARKER)) return 0;
    if (!mayBeDropped(this.flows.reading, position, this.knowledge.model.routines)) return 0;
    const { features, scores } = this;
    this.stepFeatures.addDrop(frame, position, features.clear());
    scores[0] = 0;
    scores[1] = words.flags[word] & IN_MARKER && this.flows.reading.beginsItem(words.leaf[word]) ? BULLET_ODDS : 0;
    addScores(this.knowledge.model.drops, features.ids, features.count, scores);
    return 1 / (1 + Math.exp(scores[0] - scores[1]));
  }

  steps(frame: Frame, position: Position): readonly Step[] {
    const { model, vocabulary } = this.knowledge;
    if (!position.first && frame.word !== position.word && frame.type.mixed && this.gate.isQuiet(frame, position.word)) return vocabulary.surely(WRITE);
    const routine = model.routines.steps.get(situationOf(this.flows.reading, frame, position));
    return routine === undefined ? this.weighedSteps(frame, position) : vocabulary.surely(vocabulary.actions[routine]);
  }

  /** By the step model, even where the step is routine. */
  weighedSteps(frame: Frame, position: Position): readonly Step[] {
    if (position.word !== this.remembered.word) this.remembered = { word: position.word, keys: [], steps: [] };
    const { keys, steps } = this.remembered;
    const { parent, child } = frame;
    const around = mix3(parent?.tag ?? 0, parent?.parent?.tag ?? 0, Number(parent?.word === position.word));
    const own = mix3(mix(frame.type.id, frame.word), frame.state.id, 2 * Number(position.first) + Number(frame.inline));
    const key = mix3(own, around, child ? mix3(child.tag, child.word, child.previous?.tag ?? 0) : 0);
    const known = keys.indexOf(key);
    return known >= 0 ? steps[known] : (steps[keys.push(key) - 1] = this.scoreSteps(frame, position));
  }

  leafCost(host: Frame, leaf: number): number {
    const label = this.knowledge.labelOf(host);
    if (label !== undefined || !host.parent?.parent || this.hasSeen(host.parent.type.name)) return LEAF_WEIGHT * this.leafScores.regret(leaf, label);
    // In a parent that no lesson shows, a block is as likely as in the parent that suits it best.
    return LEAF_WEIGHT * this.leastRegret(host.type.name, leaf);
  }

  endCost(frame: Frame): number {
    return GRAMMAR_WEIGHT * (this.knowledge.vocabulary.ruleCosts(frame).get(END) ?? 0);
  }

  fillCost(frame: Frame, child: ElementType, word: number): number {
    // The writer makes a table's lone head its body.
    if (isTableBody(child) || this.knowledge.model.habits.fills.has(`${frame.type.name} ${child.name}`)) return USUAL_FILL;
    const { reading } = this.flows;
    const leaf = reading.words.leaf[word];
    const isAvoidable = frame.word === word && frame.parent?.child?.before.accepting;
    if (isAvoidable || !child.mixed || leaf === undefined || word > reading.afterMarker(leaf)) return UNUSUAL_FILL;
    // The less the next leaf looks like the element, the likelier it is that the source has none.
    return Math.max(LEAST_FILL, UNUSUAL_FILL - this.leastRegret(child.name, leaf));
  }

  isInline(name: string): boolean {
    return this.knowledge.model.habits.inline.has(name);
  }

  hasSeen(child: string, parent?: string): boolean {
    const { vocabulary } = this.knowledge;
    return parent === undefined ? vocabulary.classOf(child) !== undefined : vocabulary.childrenOf(parent).has(child);
  }

  reorders(parent: string): boolean {
    return this.knowledge.model.habits.precedence.has(parent);
  }

  precedes(parent: string, child: string, sibling: string): boolean {
    return this.knowledge.model.habits.precedence.has(`${parent} ${child} ${sibling}`);
  }

  absorbers(kind: 'image' | 'note' | 'words'): readonly string[] {
    return this.knowledge.model.habits.absorbers[kind];
  }

  private leastRegret(name: string, leaf: number): number {
    return this.knowledge.labelsNamed(name).reduce((least, label) => Math.min(least, this.leafScores.regret(leaf, label)), this.leafScores.regret(leaf, undefined));
  }

  private scoreSteps(frame: Frame, position: Position): Step[] {
    const { vocabulary, model } = this.knowledge;
    const { scores, features } = this;
    const candidates = vocabulary.candidates(frame);
    const parts = this.stepFeatures.sharedParts(frame, position);
    scores.fill(0);
    for (let part = 0; part < Shared.Count; part++) {
      if (!(parts & (1 << part))) continue;
      const shared = this.sharedScores(part, position.word);
      for (let i = 0; i < scores.length; i++) scores[i] += shared[i];
    }
    this.stepFeatures.addOwn(frame, position, features.clear());
    addScores(model.steps.weights, features.ids, features.count, scores);

    this.knowledge.formatting.weigh(this.flows.reading, frame, position.word, scores);
    weighContainers(this.flows, frame, position, scores);
    const partition = logPartition(scores, candidates);
    // Inside running text, every further step would pay the grammar again, which favours doing nothing.
    const rules = frame.type.mixed ? undefined : vocabulary.ruleCosts(frame);
    const steps: Step[] = [];
    for (let i = 0; i < candidates.length; i++) {
      const surprise = Math.min(partition - scores[candidates[i]], UNLIKELY);
      const rivals = position.first && !frame.type.mixed ? vocabulary.pastFills(frame, candidates[i], model.habits.fills) : undefined;
      const price = rivals ? Math.min(logPartition(scores, rivals) - scores[candidates[i]], UNLIKELY) : surprise;
      if (price >= (position.first ? UNLIKELY : UNLIKELY_IN_LEAF) && candidates[i] >= FIXED_ACTIONS.length) continue;
      const action = vocabulary.actions[candidates[i]];
      const rule = rules?.get(action === CLOSE ? END : action === WRITE ? TEXT : action) ?? 0;
      insertByCost(steps, { action, cost: price + GRAMMAR_WEIGHT * rule + (action === WRITE ? this.flatteningCost(frame, position.word) : 0), surprise });
    }
    const namesake = namesakeOfHeading(this.knowledge, this.flows.reading, frame, position, steps[0].action);
    if (!namesake) return steps;
    const [usual] = steps;
    steps[0] = { ...usual, action: namesake };
    insertByCost(steps, { ...usual, cost: usual.cost + AGAINST_NAMESAKE });
    return steps;
  }

  private flatteningCost(frame: Frame, word: number): number {
    const { reading } = this.flows;
    const scripts = reading.wordMarks(word) & (SUPERSCRIPT | SUBSCRIPT);
    return scripts && this.knowledge.memory.unexplained(frame, scripts & ~reading.marksBefore(word)) && (frame.word !== word || !frame.inline) ? FLATTENED : 0;
  }

  private sharedScores(part: Shared, word: number): Float64Array {
    const subject = part < Shared.WordInText ? this.flows.reading.words.leaf[word] : word;
    if (this.sharedFor[part] !== subject) {
      this.sharedFor[part] = subject;
      this.stepFeatures.addShared(part, word, this.features.clear());
      addScores(this.knowledge.model.steps.weights, this.features.ids, this.features.count, this.shared[part].fill(0));
    }
    return this.shared[part];
  }
}
