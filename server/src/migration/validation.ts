import path from 'node:path';
import { LineIndex, type Problem, UptagError } from '../document/problem';
import { readProlog } from '../document/prolog';
import { parseXml } from '../document/parse-xml';
import type { SchemaFile } from '../schema/files';
import { judgeOf } from '../schema/libxml';
import { SchemaLocator } from '../schema/locate';
import type { Schema } from '../schema/model';
import { Files, problemOf } from './files';
import { validateIncluding } from './includes';
import type { Migration } from './migration';
import { isFolder, realPath, statOf } from './paths';
import type { Settings } from './settings';
import { entriesOf, isTargetName } from './sources';

export interface ValidatorOptions {
  /** The migration's schemas hold whatever schema a file names. */
  forced: boolean;
  /** The root that every file must have. */
  root?: string;
}

/** Checks XML files against the schema that each names, or else the migration's. */
export class Validator {
  private readonly files = new Files();
  private readonly locator: SchemaLocator;

  /** Throws if the migration's own schemas are at fault. */
  static async open(migration: Migration, options: ValidatorOptions): Promise<Validator> {
    const { schemas, examples } = migration.settings;
    // Without a schema, a migration has the DTD that its examples give, if it has any.
    const known = schemas.length > 0 ? await migration.schemas() : examples ? await migration.schemas().catch(() => []) : [];
    await Promise.all(known.map(judgeOf));
    return new Validator(migration.settings, known, options);
  }

  private constructor(
    readonly settings: Settings,
    private readonly known: readonly Schema[],
    private readonly options: ValidatorOptions,
  ) {
    this.locator = new SchemaLocator({ resolver: this.files.resolver(), catalogs: settings.catalogs });
  }

  async problemsOf(file: string): Promise<Problem[]> {
    try {
      const document = { file, text: this.files.text(file, this.settings.encoding) };
      const located = this.locator.locate(document, { known: this.known, forced: this.options.forced }) ?? this.fallback(document);
      const read = (part: string) => (statOf(part)?.isFile() ? this.files.text(part, this.settings.encoding) : undefined);
      return [...this.wrongRoot(document), ...(await validateIncluding(document, located, read))];
    } catch (error) {
      return [problemOf(error, file)];
    }
  }

  /** No schema has the file's root, and the first one will say so. */
  private fallback({ file, text }: SchemaFile) {
    const [schema] = this.known;
    if (schema) return { schema, entities: schema.entities };
    parseXml(text, { file });
    throw new UptagError('no-schema', 'This file names no schema. Give one with --schema.', file, { line: 1, column: 1 });
  }

  private wrongRoot({ file, text }: SchemaFile): Problem[] {
    const wanted = this.options.root;
    const root = wanted === undefined ? undefined : readProlog(text).root;
    if (!root || root.name === wanted) return [];
    const place = new LineIndex(text).place(root.start, root.end);
    return [{ code: 'wrong-root', severity: 'error', message: `The root is <${root.name}>, and must be <${wanted}>.`, file, place }];
  }
}

/** The file itself, or the XML files in the folder and below it, without catalogs and the XML sources of examples. */
export function findXmlFiles(given: string, settings: Settings, above: readonly string[] = []): string[] {
  if (!statOf(given)) throw new UptagError('missing-file', 'There is no such file or folder.', given);
  if (!isFolder(given)) return [given];
  if (above.includes(realPath(given))) return [];
  const { files, folders } = entriesOf(given);
  const isCatalog = (file: string) => settings.catalogs.includes(file) || /^catalog(-\w+)?\.xml$/i.test(path.basename(file));
  const own = files.filter((file) => isTargetName(file, settings.extension) && !isCatalog(file));
  return [...own, ...folders.flatMap((folder) => findXmlFiles(folder, settings, [...above, realPath(given)]))];
}
