import path from 'node:path';
import { type CancellationToken, Emitter } from 'vscode-languageserver/node';
import { type Problem, UptagError } from '../document/problem';
import { errorOf, Files, problemOf } from '../migration/files';
import { openMigration } from '../migration/migration';
import { findConfig } from '../migration/settings';
import type { InFile } from '../protocol';
import { refusal } from '../review/subjects';
import type { Editor } from './editor';
import type { Reviewed } from './reviewed';
import { Session } from './session';
import { fileOf } from './uris';

const QUICK_MS = 150;
const TYPING_PAUSE_MS = 400;

/** The migrations that the editor has come across. */
export class Sessions {
  /** By uptag.json: the session, or what is wrong with that file. */
  readonly byConfig = new Map<string, Session | Problem>();
  private readonly changed = new Emitter<string | undefined>();
  /** Suggestions have changed in this source, or anywhere. */
  readonly onChanged = this.changed.event;
  private readonly opened = new Emitter<void>();
  /** A migration has been opened or closed. */
  readonly onOpened = this.opened.event;
  private readonly judged = new Emitter<{ config: string; problems: Problem[] }>();
  /** All that is wrong with a migration as a whole. */
  readonly onProblems = this.judged.event;
  private readonly configHashes = new Map<string, string>();
  private readonly edits = new Map<string, NodeJS.Timeout>();

  constructor(readonly editor: Editor) {}

  all(): Session[] {
    return [...this.byConfig.values()].filter((entry) => entry instanceof Session);
  }

  /** The migration in whose folder the file lies, unless only another one knows it. Opens it if need be. */
  of(file: string): Session | undefined {
    const nearest = this.nearest(file);
    const own = nearest instanceof Session ? [nearest] : [];
    return [...own, ...this.all()].find(({ migration }) => migration.roleOf(file)) ?? own.at(0);
  }

  /** Throws where the file has no migration that can be opened. */
  holding(uri: string): Session {
    const file = fileOf(uri);
    const found = this.of(file) ?? this.nearest(file);
    if (found instanceof Session) return found;
    throw found ? errorOf(found) : new UptagError('no-migration', `${path.basename(file)} is in no migration. Run “Uptag: New Migration” first.`);
  }

  isSource(uri: string): boolean {
    const file = fileOf(uri);
    return this.of(file)?.migration.roleOf(file) === 'source';
  }

  /** Throws where the file is no source, or cannot be converted. */
  async reviewed(uri: string): Promise<Reviewed> {
    const session = this.holding(uri);
    if (!this.isSource(uri)) throw refusal(`${path.basename(fileOf(uri))} is not among the sources that uptag.json names.`);
    return session.review(fileOf(uri));
  }

  /** Throws too if the text has changed since the asker saw it. */
  async reviewedAt({ uri, revision }: InFile & { revision: string }): Promise<Reviewed> {
    const reviewed = await this.reviewed(uri);
    if (reviewed.revision !== revision) throw refusal('The source has just changed. Try again.');
    return reviewed;
  }

  /** For features that merely show something. Why a source fails is a diagnostic. */
  async shown(uri: string, token?: CancellationToken): Promise<Reviewed | undefined> {
    return token?.isCancellationRequested ? undefined : this.reviewed(uri).catch(() => undefined);
  }

  announce(file?: string): void {
    this.changed.fire(file);
  }

  /** A source that is slow to convert waits for a pause in the typing. */
  announceEdit(file: string, conversionMs = 0): void {
    clearTimeout(this.edits.get(file));
    const announce = () => this.edits.delete(file) && this.announce(file);
    this.edits.set(file, setTimeout(announce, conversionMs > QUICK_MS ? TYPING_PAUSE_MS : 0));
  }

  /** For an uptag.json that may have appeared, changed or gone. */
  reconsider(config: string): void {
    const hash = new Files().hash(config);
    if (hash === this.configHashes.get(config)) return;
    this.configHashes.set(config, hash);
    const before = this.byConfig.get(config);
    if (before instanceof Session) void before.close();
    this.byConfig.delete(config);
    const after = hash && this.open(config);
    if (after) this.byConfig.set(config, after);
    this.judged.fire({ config, problems: after && !(after instanceof Session) ? [after] : [] });
    this.opened.fire();
    this.announce();
  }

  private nearest(file: string): Session | Problem | undefined {
    const config = findConfig(path.dirname(file));
    if (config && !this.byConfig.has(config)) this.reconsider(config);
    return config ? this.byConfig.get(config) : undefined;
  }

  private open(config: string): Session | Problem {
    try {
      const migration = openMigration({ folder: path.dirname(config), unsaved: this.editor.unsaved, background: true });
      return new Session(migration, this.editor, {
        changed: (file) => this.announce(file),
        learned: (problems) => this.judged.fire({ config, problems }),
      });
    } catch (error) {
      return problemOf(error, config);
    }
  }
}
