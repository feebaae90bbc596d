import { type Disposable, Uri, type Webview } from 'vscode';
import { messageOf } from './text';
import type { Answer, Calls, Question } from './webview/messages';

export type Handlers<Table extends Calls<Table>> = {
  [Method in keyof Table]: (params: Table[Method]['params']) => Table[Method]['result'] | PromiseLike<Table[Method]['result']>;
};

/** Loads one of our pages into a webview, and answers its calls. It can load our own files and `data:` images, and nothing else. */
export function showPage<Table extends Calls<Table>>(
  webview: Webview,
  extension: Uri,
  name: 'review' | 'report',
  handlers: Handlers<Table>,
): Disposable {
  const address = (file: string) => webview.asWebviewUri(Uri.joinPath(extension, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [Uri.joinPath(extension, 'dist/webview'), Uri.joinPath(extension, 'media')] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>Uptag ${name}</title>
    <link rel="stylesheet" href="${address('media/base.css')}">
    <link rel="stylesheet" href="${address(`media/${name}.css`)}">
  </head>
  <body><script nonce="${nonce}" src="${address(`dist/webview/${name}.js`)}"></script></body>
</html>`;

  return webview.onDidReceiveMessage(async ({ id, method, params }: Question) => {
    const answer: Answer = { id };
    try {
      if (Object.hasOwn(handlers, method)) answer.result = await handlers[method as keyof Table](params);
    } catch (error) {
      answer.failure = messageOf(error);
    }
    await webview.postMessage(answer);
  });
}
