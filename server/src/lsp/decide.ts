import { counted, type Decision, type Intent, type Similar } from '../protocol';
import { type Action, perform } from '../review/actions';
import type { Change } from '../review/history';
import { describeRule, type Rule } from '../review/rules';
import { similarRules } from '../review/similar';
import { refusal } from '../review/subjects';
import { placementOf } from './choices';
import { confirmed, partAt, type Reviewed } from './reviewed';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { subjectOf, suggestionAt } from './suggestions';
import { fileOf } from './uris';

/** The one way in for every decision, whether it comes from the light bulb, a command or the review editor. */
export function registerDecisions(sessions: Sessions): void {
  // Each decision is made on the outcome of the one before, however fast they come.
  let last: Promise<unknown> = Promise.resolve();
  sessions.editor.answer('uptag/decide', (decision) => {
    const turn = last.then(() => decide(sessions, decision));
    last = turn.catch(() => undefined);
    return turn;
  });

  sessions.editor.answer('uptag/similar', async (at, signal) => {
    const rules = similarRules(await sessions.reviewedAt(at), subjectOf(at.target));
    if (rules.length === 0) throw refusal('A rule is about a whole leaf or some of its words, and not about a part of a split leaf.');
    const counts = await sessions.holding(at.uri).migration.countMatches(rules, { signal });
    return rules.map((rule, index): Similar => {
      const { matches, files } = counts[index];
      const places = rule.spans ? counted(matches, 'place') : counted(matches, 'leaf', 'leaves');
      return { id: JSON.stringify(rule), rule: describeRule(rule), reach: `${places} in ${counted(files, 'file')}` };
    });
  });
}

async function decide(sessions: Sessions, decision: Decision): Promise<string> {
  const session = sessions.holding(decision.uri);
  const file = fileOf(decision.uri);
  switch (decision.verb) {
    case 'undo':
    case 'redo':
      return step(session, file, decision.verb);
    case 'approve':
      if ((await session.review(file)).approval) throw refusal('The document is approved already.');
      await session.approve(file);
      return 'Approved. The result is frozen until the source changes or you reopen it.';
    case 'reopen': {
      const reviewed = await session.review(file);
      if (!reviewed.approval) throw refusal('The document is not approved.');
      session.record(file, perform(reviewed, { kind: 'reopen' }));
      return 'Reopened.';
    }
    case 'forget-lost':
      return done(session, file, perform(await session.review(file), { kind: 'forget-lost' }));
    default: {
      const reviewed = await sessions.reviewedAt(decision);
      if (reviewed.approval) throw refusal('The document is approved. Reopen it to change it.');
      const change = perform(reviewed, actionOf(reviewed, decision));
      return done(session, file, change, decision.verb === 'accept' ? confirmed(reviewed, change) : undefined);
    }
  }
}

function done(session: Session, file: string, change: Change, outcome?: Reviewed): string {
  const entries = [change.decisions, change.rules].flatMap(({ added, removed }) => [...added, ...removed]);
  if (entries.length === 0) return 'There is nothing to change here.';
  session.record(file, change, outcome);
  const [rule] = change.rules.added;
  return rule ? `New rule: ${describeRule(rule)}.` : `${change.label}: done.`;
}

function step(session: Session, file: string, direction: 'undo' | 'redo'): string {
  const change = session.step(file, direction);
  if (!change) throw refusal(`There is nothing to ${direction} in this document.`);
  return `${change.label}: ${direction === 'undo' ? 'undone' : 'done again'}.`;
}

function actionOf(reviewed: Reviewed, { verb, target, seen, choice }: Intent): Action {
  const subject = subjectOf(target);
  const chosen = () => {
    if (choice === undefined) throw refusal('Pick one of the choices first.');
    return choice;
  };
  switch (verb) {
    case 'accept':
    case 'reject':
      if (seen !== undefined && seen !== suggestionAt(reviewed, target)?.key) throw refusal('The suggestion has just changed. Look at it again.');
      return { ...subject, kind: verb };
    case 'change': {
      const placement = placementOf(chosen());
      const { leaf, span } = subject;
      if (!span) return { ...subject, kind: 'change', placement };
      return placement.path.length > 0 ? { kind: 'tag', leaf, span, path: placement.path } : { kind: 'untag', leaf, span };
    }
    case 'similar':
      return { kind: 'add-rule', rule: JSON.parse(chosen()) as Rule };
    case 'type':
      return { kind: 'type', root: chosen(), leaf: reviewed.pieces.length > 1 ? partAt(reviewed, target.leaf).first : undefined };
    case 'split':
      if (target.end === undefined) throw refusal('Select the word that is to begin the new part first.');
      return { kind: 'split', leaf: target.leaf, offset: target.start };
    case 'forget':
      return { ...subject, kind: 'clear' };
    case 'drop':
    case 'keep':
      return { ...subject, kind: verb };
    case 'start':
    case 'join':
    case 'nest':
    case 'unnest':
      return { leaf: target.leaf, offset: target.start, kind: verb };
    default:
      throw refusal(`There is no action "${verb}" on a leaf.`);
  }
}
