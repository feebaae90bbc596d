import type { Location } from '../protocol';
import type { Doubt } from '../review/doubt';
import { rankQuestions } from '../review/questions';
import { locationOf } from './places';
import type { Reviewed } from './reviewed';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { targetOf } from './suggestions';

/** Leads to the doubt whose answer would teach most. One that the user passes over waits until they have seen the others. */
export function registerNextDoubt(sessions: Sessions): void {
  const visited = new Map<string, Set<string>>();

  async function firstUnvisited(session: Session, files: string[]): Promise<Location | undefined> {
    const outlook = session.survey.outlook();
    for (const file of files) {
      // Why a source fails is shown in the Uptag view.
      const reviewed = await session.review(file).catch(() => undefined);
      if (!reviewed || reviewed.approval) continue;
      const seen = visited.get(file) ?? new Set();
      const next = rankQuestions(reviewed.assessment, outlook, session.survey.unlearned).find((doubt) => !seen.has(keyOf(reviewed, doubt)));
      if (!next) continue;
      visited.set(file, seen.add(keyOf(reviewed, next)));
      return locationOf(reviewed, targetOf(next));
    }
    return undefined;
  }

  sessions.editor.answer('uptag/nextDoubt', async ({ uri, scope }) => {
    const session = sessions.holding(uri);
    const files = scope === 'document' ? [(await sessions.reviewed(uri)).file] : await doubtfulSources(session);
    const next = await firstUnvisited(session, files);
    if (next) return next;
    for (const file of files) visited.delete(file);
    return (await firstUnvisited(session, files)) ?? null;
  });
}

/** Waits for the survey only while it has found nothing to ask. */
async function doubtfulSources(session: Session): Promise<string[]> {
  const known = () => session.survey.ranked().flatMap(([file, { state }]) => (state === 'doubtful' ? file : []));
  if (known().length === 0) await session.surveyed();
  return known();
}

function keyOf({ revision }: Reviewed, doubt: Doubt): string {
  return JSON.stringify([revision, targetOf(doubt)]);
}
