import path from 'node:path';
import type { Report } from '../protocol';
import { refusal } from '../review/subjects';
import { nameOf } from './migrations';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { uriOf } from './uris';

const MOST_SAMPLES = 30;
const SAMPLE_LENGTH = 200;

/** What the report page shows. */
export function registerReport(sessions: Sessions): void {
  sessions.editor.answer('uptag/report', async ({ uri }) => {
    const session = sessions.holding(uri);
    await session.surveyed();
    const standings = session.survey.ranked().map(([, standing]) => standing);
    const progress = { waiting: 0, doubtful: 0, clear: 0, approved: 0, failed: 0 };
    for (const { state } of standings) progress[state]++;
    const failures = [...new Set(standings.flatMap(({ failure }) => failure ?? []))];
    return { name: path.basename(session.migration.settings.folder), progress, failures, dropped: droppedByKind(session) };
  });

  sessions.editor.answer('uptag/accuracy', async ({ uri }, signal) => {
    const { migration } = sessions.holding(uri);
    const accuracy = await sessions.editor.showing('cross-validating', (onProgress) => migration.accuracy({ signal, onProgress }));
    if (!accuracy) throw refusal('Accuracy is measured on examples, and takes at least two. Finish a document, then choose Use as Example.');
    return accuracy;
  });
}

type Sample = Report['dropped'][number]['samples'][number];

function droppedByKind(session: Session): Report['dropped'] {
  const kinds = new Map<string, { count: number; words: number; files: Set<string>; samples: Map<string, Sample> }>();
  for (const [file, { dropped }] of session.survey.ranked()) {
    for (const { reason, text } of dropped) {
      const kind = kinds.get(reason) ?? { count: 0, words: 0, files: new Set(), samples: new Map<string, Sample>() };
      kinds.set(reason, kind);
      kind.count++;
      kind.words += text.match(/\S+/g)?.length ?? 0;
      kind.files.add(file);
      const sample = kind.samples.get(text) ?? { text: text.slice(0, SAMPLE_LENGTH), times: 0, uri: uriOf(file), name: nameOf(session, file) };
      sample.times++;
      kind.samples.set(text, sample);
    }
  }
  const groups = [...kinds].map(([reason, { count, words, files, samples }]) => {
    const commonest = [...samples.values()].sort((first, second) => second.times - first.times).slice(0, MOST_SAMPLES);
    return { reason, count, words, files: files.size, samples: commonest };
  });
  return groups.sort((first, second) => second.words - first.words);
}
