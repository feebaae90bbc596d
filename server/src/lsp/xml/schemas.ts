import path from 'node:path';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { UptagError } from '../../document/problem';
import type { Migration } from '../../migration/migration';
import { statOf } from '../../migration/paths';
import { type Located, SchemaLocator } from '../../schema/locate';
import type { Schema } from '../../schema/model';
import { fileOf } from '../uris';
import type { XmlHost } from './host';

/** Finds the schemas of open documents. Methods throw UptagError. */
export class Schemas {
  /** One for each list of catalogs. */
  private readonly locators = new Map<string, SchemaLocator>();
  /** How each file that was asked for then stood on the disk. */
  private readonly stamps = new Map<string, string>();

  constructor(private readonly host: XmlHost) {}

  /** Whether it is an XML file, but neither a schema nor a source. */
  isXml({ uri, languageId }: TextDocument): boolean {
    if (!uri.startsWith('file:')) return false;
    const file = fileOf(uri);
    const role = this.host.migrationOf(file)?.roleOf(file);
    return role !== 'source' && !isSchemaFile(file) && !isDtdModule(file) && (languageId === 'xml' || /\.(xml|dita|ditamap)$/i.test(file));
  }

  /** The schema that the document names, or else the migration's. */
  async of(document: TextDocument): Promise<Located | undefined> {
    const file = fileOf(document.uri);
    const migration = this.host.migrationOf(file);
    const locate = (known?: readonly Schema[]) => this.locatorFor(migration).locate({ file, text: document.getText() }, { known });
    let known: readonly Schema[] | undefined;
    try {
      known = await migration?.schemas();
    } catch (error) {
      if (!(error instanceof UptagError)) throw error;
      // A broken schema of the migration matters only to the files that would have gone by it.
      const located = locate();
      const role = migration?.roleOf(file);
      if (located || (role !== 'result' && role !== 'example')) return located;
      throw error;
    }
    return locate(known);
  }

  locatorFor(migration: Migration | undefined): SchemaLocator {
    const catalogs = migration?.settings.catalogs ?? [];
    const key = catalogs.join(path.delimiter);
    const read = (file: string) => {
      if (!this.stamps.has(file)) this.stamps.set(file, stampOf(file));
      return this.host.resolver.read(file);
    };
    if (!this.locators.has(key)) this.locators.set(key, new SchemaLocator({ resolver: { read }, catalogs }));
    return this.locators.get(key) as SchemaLocator;
  }

  /** Returns whether a schema depended on the file. */
  forget(file: string): boolean {
    this.stamps.delete(file);
    return [...this.locators.values()].filter((locator) => locator.forget(file)).length > 0;
  }

  /** The editor does not watch a schema that lies outside its workspace. Returns whether any has changed. */
  forgetChanged(): boolean {
    return [...this.stamps].filter(([file, stamp]) => stamp !== stampOf(file) && this.forget(file)).length > 0;
  }
}

export function isSchemaFile(file: string): boolean {
  return /\.(dtd|xsd|rng|rnc)$/i.test(file);
}

function stampOf(file: string): string {
  const stats = statOf(file);
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}

/** VS Code takes these for XML, which they are not. */
function isDtdModule(file: string): boolean {
  return /\.(ent|mod)$/i.test(file);
}
