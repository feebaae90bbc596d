import type { BlockPin, LeafPins, Pins, SpanPin } from '../convert/pins';
import type { Problem } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { type Anchor, append, type Range, WordIndex } from './anchors';
import { type BlockDecision, type Decision, type Decisions, parseReading, type SpanDecision, type TypeDecision } from './decisions';
import { printValue } from './entry-file';
import { findMatches } from './matching';
import { relocate, type Stretch } from './relocate';
import type { Rule, Rules } from './rules';

/** What the decisions and the rules come to, for a source as it is now. */
export interface Settled {
  /** For the converter and the learner. */
  pins: Pins;
  /** By leaf: the decisions that were found there, those that disagree included. */
  decided: ReadonlyMap<number, Located[]>;
  /** By leaf: the rules in force there. */
  ruled: ReadonlyMap<number, { rule: Rule; range?: Range }[]>;
  /** The types of the parts of a split source, by their first leaf. */
  partTypes: ReadonlyMap<number, string>;
  /** The decisions whose text is gone. They stay in the file, and apply again if it comes back. */
  lost: Decision[];
  /** About lost decisions and those that disagree. They have no file; a place is one in the source. */
  problems: Problem[];
}

/** For a block, `start` is its offset. */
export interface Located extends Range {
  decision: BlockDecision | SpanDecision | TypeDecision;
}

/** Single decisions come before rules, and a later rule before an earlier one. */
export function settle(source: SourceDocument, decisions: Decisions, rules: Rules): Settled {
  const { decided, lost } = locate(source, decisions);
  const problems = lost.map(lostProblem);
  const leaves = new Map<number, LeafPins>();
  const partTypes = new Map<number, string>();

  for (const [leaf, all] of decided) {
    const bySubject = new Map<string, Located[]>();
    for (const located of all) append(bySubject, subjectOf(located), located);
    const pins: LeafPins = {};
    for (const rivals of bySubject.values()) {
      const { decision } = rivals[0];
      if (rivals.some((rival) => verdictOf(rival.decision) !== verdictOf(decision))) {
        problems.push({ ...disagreement(`"${decision.text}"`), place: source.leaves[leaf].place });
      } else if ('type' in decision) partTypes.set(leaf, decision.type);
      else addPin(pins, decision, rivals[0], source.leaves[leaf].text.length);
    }
    if (Object.keys(pins).length > 0) leaves.set(leaf, pins.drop ? { drop: true } : pins);
  }

  const types = new Set(decisions.flatMap((decision) => ('type' in decision && !decision.at ? decision.type : [])));
  if (types.size > 1) problems.push(disagreement('the type of this document'));
  const approvals = decisions.filter((decision) => 'approved' in decision);
  if (approvals.some(({ approved, result }) => approved === approvals[0].approved && result !== approvals[0].result)) {
    problems.push(disagreement('the approved result of this document'));
  }

  const ruled = applyRules(source, rules, leaves);
  for (const pins of leaves.values()) {
    pins.blocks?.sort((first, second) => first.offset - second.offset);
    pins.spans?.sort((first, second) => first.start - second.start || second.end - first.end);
  }
  return { pins: types.size === 1 ? withRoot({ leaves }, [...types][0]) : { leaves }, decided, ruled, partTypes, lost, problems };
}

/** Settles the root. Paths that were decided under another root keep only their last name, so that they do not defeat it. */
export function withRoot(pins: Pins, root: string): Pins {
  const fit = (pin: BlockPin): BlockPin => (pin.is && pin.is.path[0] !== root ? { offset: pin.offset, endsWith: pin.is.path.slice(-1) } : pin);
  return { root, leaves: new Map([...pins.leaves].map(([leaf, own]) => [leaf, own.blocks ? { ...own, blocks: own.blocks.map(fit) } : own])) };
}

function locate(source: SourceDocument, decisions: Decisions): { decided: Map<number, Located[]>; lost: Decision[] } {
  const anchored = decisions.filter((decision): decision is Located['decision'] & Anchor => 'at' in decision);
  const stretches = relocate(source, anchored);
  const decided = new Map<number, Located[]>();

  const placeIn = (decision: Located['decision'], stretch: Stretch): boolean => {
    const words = 'span' in decision ? decision.span : 'from' in decision ? decision.from : undefined;
    for (let leaf = stretch.leaf; leaf <= stretch.lastLeaf; leaf++) {
      const { text } = source.leaves[leaf];
      if (words) {
        const range = WordIndex.of(source.leaves[leaf]).find(words);
        if (!range) continue;
        append(decided, leaf, { decision, ...range });
        return true;
      }
      append(decided, leaf, { decision, start: leaf === stretch.leaf ? stretch.start : 0, end: leaf === stretch.lastLeaf ? stretch.end : text.length });
      // A placement is about where text begins, but a drop is about all of it.
      if (!('drop' in decision)) break;
    }
    return !words;
  };
  const lost = anchored.filter((decision, position) => {
    const stretch = stretches[position];
    return !stretch || !placeIn(decision, stretch);
  });
  return { decided, lost };
}

function addPin(pins: LeafPins, decision: BlockDecision | SpanDecision, { start, end }: Range, length: number): void {
  if ('span' in decision) {
    const pin: SpanPin = { start, end };
    if (decision.is) pin.is = parseReading(decision.is);
    if (decision.not) pin.isNot = decision.not.map(parseReading);
    (pins.spans ??= []).push(pin);
    return;
  }
  const { drop, path, endsWith, opens, not, from } = decision;
  if (drop && end - start < length) (pins.spans ??= []).push({ start, end, is: 'drop' });
  else if (drop !== undefined) pins.drop = drop;
  if (!path && !endsWith && !not && !from) return;
  const pin: BlockPin = { offset: start };
  if (path) pin.is = { path: path.split('/'), opens: opens ?? 1 };
  if (endsWith) Object.assign(pin, { endsWith: endsWith.split('/') }, opens !== undefined && { opens });
  if (not) pin.isNot = not.map((reading) => ({ path: reading.path.split('/'), opens: reading.opens }));
  (pins.blocks ??= []).push(pin);
}

function applyRules(source: SourceDocument, rules: Rules, leaves: Map<number, LeafPins>): Settled['ruled'] {
  const ruled = new Map<number, { rule: Rule; range?: Range }[]>();
  const latestFirst = rules.toReversed();
  // Leaves come first, since a pin on its words would keep a leaf that is to be dropped.
  for (const rule of latestFirst.filter(({ spans }) => !spans)) {
    for (const { leaf } of findMatches(source, rule)) {
      const pins = leaves.get(leaf) ?? {};
      const overruled = rule.drop ? leaves.has(leaf) : pins.drop || pins.blocks?.some(({ offset }) => offset === 0);
      if (overruled || ruled.has(leaf)) continue;
      if (rule.element) (pins.blocks ??= []).push({ offset: 0, endsWith: rule.element.split('/') });
      else pins.drop = rule.drop;
      leaves.set(leaf, pins);
      append(ruled, leaf, { rule });
    }
  }
  for (const rule of latestFirst.filter(({ spans }) => spans)) {
    let taken = { leaf: -1, characters: new Uint8Array() };
    for (const { leaf, range } of findMatches(source, rule)) {
      const pins = leaves.get(leaf) ?? {};
      if (taken.leaf !== leaf) {
        taken = { leaf, characters: new Uint8Array(source.leaves[leaf].text.length) };
        for (const { start, end } of pins.spans ?? []) taken.characters.fill(1, start, end);
      }
      if (!range || pins.drop || taken.characters.subarray(range.start, range.end).includes(1)) continue;
      const reading = rule.drop ? 'drop' : (rule.element?.split('/') ?? []);
      (pins.spans ??= []).push(rule.drop === false ? { ...range, isNot: ['drop'] } : { ...range, is: reading });
      leaves.set(leaf, pins);
      append(ruled, leaf, { rule, range });
    }
  }
  return ruled;
}

/** Two decisions with one subject answer the same question. */
function subjectOf({ decision, start, end }: Located): string {
  return 'type' in decision ? 'type' : 'span' in decision ? `${start}-${end}` : `${start}`;
}

function verdictOf(decision: Located['decision']): string {
  return printValue({ ...decision, text: undefined, at: undefined, span: undefined, from: undefined });
}

function lostProblem(decision: Decision): Problem {
  const words = 'span' in decision ? decision.span : 'from' in decision ? decision.from : undefined;
  const subject = `${words ? `"${words.words}" in ` : ''}"${'text' in decision ? decision.text : ''}"`;
  const message = `A decision is about ${subject}, which is no longer in the source. It is kept, and applies again if the text comes back.`;
  return { code: 'decision-lost', severity: 'warning', message };
}

function disagreement(subject: string): Problem {
  const message = `Two decisions about ${subject} disagree, as can happen after a merge. Neither applies until you decide it again.`;
  return { code: 'decisions-disagree', severity: 'warning', message };
}
