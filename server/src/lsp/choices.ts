import type { Placement } from '../convert/pins';
import { type Choice, type Explanation, type Suggestion, tagsOf, type Target } from '../protocol';
import { reasonsForDoubt } from '../review/doubt';
import { describeRule } from '../review/rules';
import { kept } from '../review/subjects';
import { partAt, type Reviewed } from './reviewed';
import type { Sessions } from './sessions';
import { ruleAt, subjectOf, suggestionAt } from './suggestions';

const ALTERNATIVES = 4;
const PLAIN: Placement = { path: [], opens: 0 };

/** What else could stand at a place, and why it does not. */
export function registerChoices(sessions: Sessions): void {
  const { editor } = sessions;
  editor.answer('uptag/explain', async (at) => explain(await sessions.reviewedAt(at), at.target));
  editor.answer('uptag/choices', async (at) => choicesAt(await sessions.reviewedAt(at), at.target));
  editor.answer('uptag/types', async (at) => {
    const { roots } = partAt(await sessions.reviewedAt(at), at.target.leaf).conversion;
    const likely = roots.map(({ name, probability }): Choice => ({ id: name, label: name, context: '', probability }));
    const schemas = await sessions.holding(at.uri).migration.schemas();
    const others = new Set(schemas.flatMap((schema) => schema.roots.map(({ name }) => name)));
    for (const { name } of roots) others.delete(name);
    return [...likely, ...[...others].sort().map((name) => ({ id: name, label: name, context: '' }))];
  });
}

/** A choice's id is its Placement as JSON. For words, only the path counts. */
export function placementOf(choice: string): Placement {
  return JSON.parse(choice);
}

export function explain(reviewed: Reviewed, target: Target): Explanation {
  const { source, conversion } = reviewed;
  const suggestion = suggestionAt(reviewed, target);
  if (!source.leaves[target.leaf].text) return { alternatives: [], evidence: ['An empty cell takes its place from the table.'] };
  const alternatives = reviewed.approval ? [] : alternativesTo(suggestion, choicesAt(reviewed, target));
  if (!suggestion || suggestion.state === 'decided') return { suggestion, alternatives, evidence: [] };

  const rule = suggestion.state === 'rule' && ruleAt(reviewed, target);
  if (rule) return { suggestion, alternatives, evidence: [`${describeRule(rule)}.`] };
  const doubts = suggestion.state === 'doubtful' ? reasonsForDoubt(source, conversion, subjectOf(target)) : [];
  const reasons = conversion.explain(target.leaf, target.end === undefined ? undefined : target.start);
  return { suggestion, alternatives, evidence: [...new Set([...doubts, ...reasons])] };
}

/** They are shown without their context, so one whose label is taken names its parent. */
function alternativesTo(suggestion: Suggestion | undefined, choices: Choice[]): Choice[] {
  const taken = new Set(suggestion ? [tagsOf(suggestion)] : []);
  const others = choices.filter(({ id }) => id !== ownId(suggestion)).slice(0, ALTERNATIVES);
  return others.map((choice) => {
    const { path, opens } = placementOf(choice.id);
    const label = taken.has(choice.label) ? `${choice.label} in ${path.at(-opens - 1)}` : choice.label;
    taken.add(choice.label);
    return { ...choice, label };
  });
}

/**
 * The converter's own probabilities are overconfident, and would contradict the calibrated confidence beside them.
 * So the suggestion gets that confidence, and the others share what is left, with none above it.
 */
function choicesAt(reviewed: Reviewed, target: Target): Choice[] {
  const suggestion = suggestionAt(reviewed, target);
  const choices = rawChoices(reviewed, target, suggestion);
  if (!suggestion) return choices;
  const own = ownId(suggestion);
  const others = choices.reduce((sum, { id, probability = 0 }) => (id === own ? sum : sum + probability), 0);
  return choices.map(({ probability, ...choice }) => {
    if (suggestion.confidence === 1 || probability === undefined) return choice;
    const share = choice.id === own ? 1 : ((1 - suggestion.confidence) * probability) / (others || 1);
    return { ...choice, probability: Math.min(suggestion.confidence, share) };
  });
}

function rawChoices({ conversion }: Reviewed, { leaf, start, end }: Target, suggestion?: Suggestion): Choice[] {
  if (end === undefined) return conversion.placements(leaf, suggestion?.start).map(({ probability, ...placement }) => choiceOf(placement, probability));
  const inline = conversion.inlineChoices(leaf, start);
  const choices = inline.map(({ path, probability }) => choiceOf({ path, opens: Math.min(path.length, 1) }, probability));
  return inline.some(({ path }) => path.length === 0) ? choices : [...choices, choiceOf(PLAIN)];
}

/** The choice that would change nothing. */
function ownId(suggestion: Suggestion | undefined): string | undefined {
  return suggestion?.dropped ? undefined : idOf(suggestion ?? PLAIN);
}

function choiceOf(placement: Placement, probability?: number): Choice {
  const around = placement.path.slice(0, kept(placement));
  return { id: idOf(placement), label: tagsOf(placement), context: around.length > 0 ? `in ${around.join(' › ')}` : '', probability };
}

function idOf({ path, opens }: Placement): string {
  return JSON.stringify({ path, opens });
}
