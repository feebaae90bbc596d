import type { Answer, Calls, Question } from './messages';

declare function acquireVsCodeApi(): { postMessage(question: Question): void };

export type Ask<Table extends Calls<Table>> = <Method extends keyof Table & string>(
  method: Method,
  params: Table[Method]['params'],
) => Promise<Table[Method]['result']>;

/** The webview's end of the line to the extension. Call it once. */
export function connectToHost<Table extends Calls<Table>, Event extends { event: string }>(onEvent: (event: Event) => void): Ask<Table> {
  const host = acquireVsCodeApi();
  const waiting = new Map<number, (answer: Answer) => void>();
  let lastId = 0;

  window.addEventListener('message', ({ data }: MessageEvent<Answer | Event>) => {
    if ('event' in data) return onEvent(data);
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  });

  return (method, params) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ result, failure }) => (failure === undefined ? resolve(result) : reject(new Error(failure))));
      host.postMessage({ id: lastId, method, params });
    });
}
