import { type CancellationToken, type Disposable, type Event, EventEmitter, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import type { Notifications, Requests } from '../../server/src/protocol';

/** Every file that can be a source, a result or a schema, whatever language the editor takes it for. */
const DOCUMENTS = [
  ...['html', 'xml', 'dtd', 'rnc'].map((language) => ({ scheme: 'file', language })),
  { scheme: 'file', pattern: '**/*.{htm,html,xhtml,xml,dita,ditamap,txt,dtd,mod,ent,xsd,rng,rnc}' },
];

/** The language server, with its messages typed. */
export class Server implements Disposable {
  private readonly client: LanguageClient;
  private readonly introduced = new EventEmitter<void>();
  /** The server knows the migrations of the workspace. */
  readonly onReady = this.introduced.event;
  readonly onChanged: Event<Notifications['uptag/changed']>;
  readonly onSurveyed: Event<Notifications['uptag/surveyed']>;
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
    this.onSurveyed = this.listen('uptag/surveyed');
    this.onActivity = this.listen('uptag/activity');
    this.onConverted = this.listen('uptag/converted');
  }

  start(): Promise<void> {
    this.client.onDidChangeState(({ newState }) => newState === State.Running && this.introduceMigrations());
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

  /** The editor finds files faster than the server could, and knows which ones the user has excluded. */
  private async introduceMigrations(): Promise<void> {
    const configurations = await workspace.findFiles('**/uptag.json', '**/node_modules/**');
    await Promise.all(configurations.map((uri) => this.ask('uptag/role', { uri: uri.toString() })));
    this.introduced.fire();
  }

  private listen<Method extends keyof Notifications>(method: Method): Event<Notifications[Method]> {
    const emitter = new EventEmitter<Notifications[Method]>();
    this.client.onNotification(method, (params: Notifications[Method]) => emitter.fire(params));
    return emitter.event;
  }
}
