import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { UptagError } from '../document/problem';
import { type Decisions, parseDecisions, printDecisions } from '../review/decisions';
import { GIT_ATTRIBUTES } from '../review/entry-file';
import { applyChange, type Change, type Stored } from '../review/history';
import { parseRules, printRules, type Rules } from '../review/rules';
import { writeAtomically } from './atomic';
import { Files } from './files';
import { isFolder, isInside, portable, statOf } from './paths';
import type { Settings } from './settings';

/** Stands for `..` in the name of the decisions about a source outside the migration's folder. */
const UP = '(up)';

/** The decisions/ folder. It is read from the disk each time, so that a merge or another window is never overwritten. */
export class Store {
  readonly folder: string;
  readonly rulesFile: string;
  /** An editor shows a file some time after we write it, so its text may lack the newest decision. */
  private readonly disk = new Files();
  /** The latest file of each kind. */
  private readonly parsed = new Map<unknown, { text: string; entries: readonly unknown[] }>();

  constructor(private readonly settings: Settings) {
    this.folder = path.join(settings.folder, 'decisions');
    this.rulesFile = path.join(this.folder, 'rules.json');
  }

  fileOf(source: string): string {
    const names = path.relative(this.settings.folder, source).split(path.sep);
    return `${path.join(this.folder, ...names.map((name) => (name === '..' ? UP : name.replace(/^(\w):$/, '($1)'))))}.json`;
  }

  /** The sources that have a file of decisions, whether or not they still exist. */
  reviewedSources(): string[] {
    if (!this.settings.configFile || !isFolder(this.folder)) return [];
    return readdirSync(this.folder, { recursive: true, encoding: 'utf8' })
      .map(portable)
      .filter((name) => name.endsWith('.json') && name !== 'rules.json')
      .sort()
      .map((name) => name.slice(0, -'.json'.length).replaceAll(`${UP}/`, '../').replace(/^\((\w)\)\//, '$1:/'))
      .map((name) => path.resolve(this.settings.folder, name));
  }

  /** Changes with any stored decision or rule. */
  fingerprint(): string[][] {
    const files = this.settings.configFile ? [this.rulesFile, ...this.reviewedSources().map((source) => this.fileOf(source))] : [];
    return files.map((file) => [file, this.disk.hash(file)]);
  }

  /** Throws where a file is conflicted, malformed or newer. */
  load(source: string): Stored {
    return { decisions: this.decisions(source), rules: this.rules() };
  }

  decisions(source: string): Decisions {
    return this.parse(this.fileOf(source), parseDecisions);
  }

  rules(): Rules {
    return this.parse(this.rulesFile, parseRules);
  }

  /** Applies the change to what is stored now. Writes nothing if either file cannot be understood. */
  apply(source: string, change: Change): void {
    if (!this.settings.configFile) throw new UptagError('no-migration', 'Decisions are kept in a migration. Create an uptag.json first.', source);
    const before = this.load(source);
    const { decisions, rules } = applyChange(before, change);
    if (rules !== before.rules) this.write(this.rulesFile, printRules(rules));
    if (decisions === before.decisions) return;
    if (decisions.length > 0) this.write(this.fileOf(source), printDecisions(decisions));
    else rmSync(this.fileOf(source), { force: true });
  }

  /** For a change to the rules alone. */
  changeRules(change: (rules: Rules) => Rules): void {
    this.write(this.rulesFile, printRules(change(this.rules())));
  }

  holds(file: string): boolean {
    return this.settings.configFile !== undefined && isInside(file, this.folder);
  }

  private parse<T>(file: string, parse: (file: string, text: string) => readonly T[]): readonly T[] {
    if (!this.settings.configFile || !statOf(file)) return [];
    const text = this.disk.text(file);
    let known = this.parsed.get(parse);
    if (known?.text !== text) this.parsed.set(parse, (known = { text, entries: parse(file, text) }));
    return known.entries as readonly T[];
  }

  private write(file: string, text: string): void {
    writeAtomically(file, text, true);
    const attributes = path.join(this.folder, '.gitattributes');
    if (!existsSync(attributes)) writeAtomically(attributes, GIT_ATTRIBUTES);
  }
}
