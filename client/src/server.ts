import { type CancellationToken, type Disposable, type Event, EventEmitter, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import type { Notifications, Requests } from '../../server/src/protocol';

/** Every file that can be a source, a result, a schema or a migration's own data, whatever language the editor takes it for. */
const DOCUMENTS = [
  ...['html', 'xml', 'dtd', 'rnc'].map((language) => ({ scheme: 'file', language })),
  { scheme: 'file', pattern: '**/*.{htm,html,xhtml,xml,dita,ditamap,txt,dtd,mod,ent,xsd,rng,rnc}' },
  { scheme: 'file', pattern: '**/uptag.json' },
  { scheme: 'file', pattern: '**/decisions/**/*.json' },
];

/** The language server, with its messages typed. */
export class Server implements Disposable {
  private readonly client: LanguageClient;
  readonly onChanged: Event<Notifications['uptag/changed']>;
  readonly onActivity: Event<Notifications['uptag/activity']>;
  readonly onConverted: Event<Notifications['uptag/converted']>;

  constructor(context: ExtensionContext) {
    this.client = new LanguageClient(
      'uptag',
      'Uptag',
      { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
      {
        documentSelector: DOCUMENTS,
        initializationOptions: () => workspace.getConfiguration().get('uptag'),
        synchronize: { configurationSection: 'uptag' },
      },
    );
    this.onChanged = this.listen('uptag/changed');
    this.onActivity = this.listen('uptag/activity');
    this.onConverted = this.listen('uptag/converted');
  }

  start(): Promise<void> {
    return this.client.start();
  }

  ask<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
    cancellation?: CancellationToken,
  ): Promise<Requests[Method]['result']> {
    return cancellation ? this.client.sendRequest(method, params, cancellation) : this.client.sendRequest(method, params);
  }

  dispose(): Promise<void> {
    return this.client.dispose();
  }

  private listen<Method extends keyof Notifications>(method: Method): Event<Notifications[Method]> {
    const emitter = new EventEmitter<Notifications[Method]>();
    this.client.onNotification(method, (params: Notifications[Method]) => emitter.fire(params));
    return emitter.event;
  }
}
