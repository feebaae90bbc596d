import { once } from 'node:events';
import { formatProblem } from '../document/problem';
import { errorOf } from '../migration/files';
import { type FileReport, hasFailed } from '../migration/report';
import type { BatchSummary } from '../protocol';
import type { Sessions } from './sessions';
import { fileOf, uriOf } from './uris';

/** Writing one result or all, and making an example of one. */
export function registerResults(sessions: Sessions): void {
  const { editor } = sessions;

  editor.answer('uptag/write', async ({ uri, overwrite }) => {
    const { file } = await sessions.reviewed(uri);
    const { status, result, problems } = await sessions.holding(uri).migration.write(file, { force: overwrite });
    if (status === 'failed') throw errorOf(causeOf(problems));
    return { result: uriOf(result), edited: status === 'edited', problems: problems.map(({ severity, message }) => ({ severity, message })) };
  });

  editor.answer('uptag/convertAll', async ({ uri }, signal) => {
    const session = sessions.holding(uri);
    const summary: BatchSummary = { written: 0, upToDate: 0, edited: 0, failures: [], cancelled: false };
    let total = 0;
    let done = 0;
    const onReport = (report: FileReport) => {
      count(summary, report);
      editor.tell('uptag/converted', { done: ++done, total });
    };
    try {
      await Promise.race([session.learned(), once(signal, 'abort')]);
      signal.throwIfAborted();
      const plan = await session.migration.plan();
      total = plan.selected.length;
      await session.migration.convertAll({ plan, signal, onReport });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return { ...summary, cancelled: signal.aborted };
  });

  editor.answer('uptag/useAsExample', async ({ uri }) => {
    const session = sessions.holding(uri);
    const { target } = await session.migration.useAsExample(fileOf(uri));
    session.learnSoon();
    return { example: uriOf(target) };
  });
}

function count(summary: BatchSummary, report: FileReport): void {
  if (hasFailed(report)) summary.failures.push(formatProblem({ file: report.source, ...causeOf(report.problems) }));
  else if (report.status === 'edited') summary.edited++;
  else if (report.status === 'skipped') summary.upToDate++;
  else summary.written++;
}

function causeOf(problems: FileReport['problems']): FileReport['problems'][number] {
  return problems.find(({ severity }) => severity === 'error') ?? problems[0];
}
