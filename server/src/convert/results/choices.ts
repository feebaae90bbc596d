import { bisect } from '../../document/lists';
import { fillToEnd } from '../../schema/fill';
import { linksOf } from '../attributes/links';
import { DEFAULT_BEAM, Decoder, startPath } from '../decode/decode';
import { advance, type Frame, framesBelow, hostOf, Outcome, placementOf } from '../decode/frame';
import { type Path, settle, Settled } from '../decode/paths';
import { CLOSE, type Position, WRITE } from '../decode/scorer';
import { WordPins } from '../decode/word-pins';
import { Flows } from '../features/flows';
import type { Knowledge } from '../knowledge';
import { LearnedScorer } from '../learned-scorer';
import type { Parse } from '../parse';
import { EMPTY, type Placement } from '../pins';

const WIDE = { margin: 14, budget: 4 * DEFAULT_BEAM.budget };
/** In nats. */
const RARELY_EMPTY = 3;
const NARROW = { margin: 2, budget: 12 };

/** Where the decoder stood at a word, and the stack that it made there. */
export interface Moment {
  position: Position;
  before: Frame;
  floor: number;
  after?: { frame: Frame; opens: number };
}

/** The other readings that the schema allows at a word of a parse. */
export class Choices {
  constructor(private readonly parse: Parse, private readonly knowledge: Knowledge) {}

  placements(leaf: number, offset: number): (Placement & { probability: number })[] {
    const moment = this.momentAt(leaf, offset);
    if (!moment) return [];
    const { paths, search, pinnedSearch } = this.decoderKeeping(leaf);
    const start = startPath(undefined, moment.before, moment.position, 0, moment.floor);
    const arrivals = search.run([start], WIDE);
    const complete = (path: Path<undefined>) => pinnedSearch.runFreely([settle({ ...path, floor: path.frame.depth }, Settled.Blocks)], NARROW);
    for (const closed of paths.closings(start).filter(({ frame }) => !frame.inline)) {
      const names = new Set(closed.frame.state.edges.map(({ type }) => type.name).filter((name) => !paths.opensInline(closed.frame, name)));
      for (const path of [...names].flatMap((name) => paths.openAll(closed, [name], false, true))) {
        // However unlike a title the leaf looks, the user may want it as the one that the new element requires.
        const required = fillToEnd(path.frame.state)?.at(0)?.type.name;
        arrivals.push(...[path, ...(required ? paths.openAll(path, [required], false, true) : [])].flatMap(complete));
      }
      if (closed.frame.state.afterText) arrivals.push(...complete(closed));
    }
    return ranked(arrivals.map(({ frame, opens, cost }) => ({ ...placementOf(frame, opens), cost })), ({ path, opens }) => `${path.join()} ${opens}`);
  }

  inlines(leaf: number, start: number): { path: string[]; probability: number }[] {
    const moment = this.momentAt(leaf, start);
    if (!moment?.after) return [];
    const { position, before, after } = moment;
    const { scorer } = this.parse;
    const host = hostOf(after.frame);
    const links = linksOf(this.knowledge.model.attributes);
    const isLinked = this.parse.flows.reading.words.runOf(position.word).link !== undefined;
    const levels = [host, ...framesBelow(after.frame, host.depth)];
    const choices = levels.flatMap((level, depth) => {
      const isNew = level.depth > after.frame.depth - after.opens;
      const frame = isNew ? advance(level, level.type.start, undefined) : (framesBelow(before, level.depth - 1).at(0) ?? level);
      const steps = new Map(scorer.weighedSteps(frame, position).map(({ action, surprise }) => [action, surprise]));
      const around = levels.slice(1, depth + 1);
      const base = around.reduce((sum, { surprise, word }) => sum + (word === position.word ? surprise : 0), 0);
      const path = around.map(({ type }) => type.name);
      const cost = (action: string) => base + (steps.get(action) ?? scorer.unlikely + Number(!scorer.isInline(action)));
      const holdsText = frame.state.edges.filter(({ type }) => type.start.afterText || scorer.isInline(type.name) || (isLinked && links.isLink(type)));
      const plain = depth === 0 ? [{ path, cost: Math.min(cost(WRITE), cost(CLOSE)) }] : [];
      const filled = holdsText.map(({ type }) => ({ path: [...path, type.name], cost: cost(type.name) }));
      const mayBeEmpty = holdsText.filter(({ type }) => isLinked && type.start.afterText && links.isLink(type));
      const empty = mayBeEmpty.map(({ type: { name } }) => ({ path: [...path, name + EMPTY], cost: cost(name) + (scorer.absorbers('words').includes(name) ? 0 : RARELY_EMPTY) }));
      return frame.type.mixed ? [...plain, ...filled, ...empty] : [];
    });
    return ranked(choices, ({ path }) => path.join());
  }

  /** At the first word from the offset that is kept. For a dropped leaf, as if it were kept. */
  momentAt(leaf: number, offset: number): Moment | undefined {
    const { flows, trails, notes } = this.parse;
    const { words, facts } = flows.reading;
    const { note } = facts[leaf].box;
    const { events, start } = (note && notes.get(note)) ?? trails[0];
    let word = words.at(leaf, offset);
    if (word >= words.first[leaf + 1]) return undefined;
    let index = bisect(0, events.length, (at) => events[at].word >= word);
    const previous = events[index - 1] as (typeof events)[number] | undefined;
    const leafEnd = previous ? words.first[words.leaf[previous.word] + 1] : 0;
    const last = previous?.outcome === Outcome.Dropped ? previous.last : Math.min(word, leafEnd) - 1;
    while (events[index]?.word === word && events[index].outcome === Outcome.Dropped && word + 1 < words.first[leaf + 1]) [index, word] = [index + 1, word + 1];
    const before = previous?.frame ?? start;
    const after = events[index]?.word === word ? events[index] : flows.kept[leaf] ? { frame: before, opens: 0 } : undefined;
    return { position: { word, last, first: last < words.first[leaf] }, before, floor: start.depth, after };
  }

  private decoderKeeping(leaf: number): Decoder {
    const { flows, scorer, leafScores } = this.parse;
    const keeping = flows.kept[leaf] ? flows : new Flows(flows.reading, flows.kept.with(leaf, 1), flows.notes.size > 0);
    return new Decoder(keeping, keeping === flows ? scorer : new LearnedScorer(this.knowledge, keeping, leafScores), new WordPins(keeping, undefined));
  }
}

/** The cheapest of each kind, with probabilities in place of costs, likeliest first. */
function ranked<Choice extends { cost: number }>(choices: Choice[], keyOf: (choice: Choice) => string): (Omit<Choice, 'cost'> & { probability: number })[] {
  const distinct = new Map<string, Choice>();
  for (const choice of choices.sort((a, b) => a.cost - b.cost)) if (!distinct.has(keyOf(choice))) distinct.set(keyOf(choice), choice);
  const weight = (cost: number) => Math.exp(choices[0].cost - cost);
  const total = [...distinct.values()].reduce((sum, { cost }) => sum + weight(cost), 0);
  return [...distinct.values()].map(({ cost, ...choice }) => ({ ...choice, probability: weight(cost) / total }));
}
