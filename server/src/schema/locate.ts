import path from 'node:path';
import type { EntitySource } from '../document/entities';
import { LineIndex, UptagError } from '../document/problem';
import { type Prolog, readProlog } from '../document/prolog';
import { localName } from '../document/xml';
import { loadDtd } from './dtd/load';
import { type LoadOptions, notFoundError, type SchemaFile, SchemaFiles } from './files';
import { loadSchema } from './load';
import { type Mention, mentionsIn, rootNamespace } from './mentions';
import type { Schema } from './model';

export interface Located {
  schema: Schema;
  /** Those of the document's DOCTYPE and of the schema. */
  entities: EntitySource;
}

export interface LocateOptions {
  /** The migration's schemas. The one that has the document's root serves where the document names none that can be found. */
  known?: readonly Schema[];
  /** `known` holds whatever the document names. */
  forced?: boolean;
}

const REMEMBERED = 16;
/** A subset without any of this only declares texts, which the XML parser reads by itself. */
const CHANGES_DTD = /<!(?:ELEMENT|ATTLIST|NOTATION)|<!ENTITY\s+(?:%|\S+\s+(?:SYSTEM|PUBLIC))|%[^\s;%"']+;/;

/** Finds the schemas of documents, and remembers the last few. Methods throw UptagError. */
export class SchemaLocator {
  private readonly loaded = new Map<string, { result: Schema | UptagError; asked: Set<string> }>();
  private files: SchemaFiles | undefined;

  constructor(private readonly options: LoadOptions) {}

  /** By xml-model, xsi:schemaLocation, the DOCTYPE, or else the root. Undefined for a document that has no schema. */
  locate(document: SchemaFile, { known = [], forced = false }: LocateOptions = {}): Located | undefined {
    const prolog = readProlog(document.text);
    const mentions = forced && known.length ? [] : mentionsIn(prolog);
    const file = mentions.map((mention) => this.find(mention, document)).find(Boolean);
    const own = !mentions.length && !forced && /<!ELEMENT/.test(prolog.doctype?.subset?.text ?? '');
    let schema: Schema | undefined;
    if (file) schema = known.find((candidate) => candidate.file === file) ?? this.load(file);
    else if (own) schema = this.withSubset(undefined, document, prolog);
    else schema = byRoot(known, prolog) ?? (forced ? known[0] : undefined);
    if (!schema && mentions.length) throw this.notFound(mentions[0], document);
    if (!schema) return undefined;
    if (schema.language !== 'dtd') return { schema, entities: this.entitiesOf(document) };
    if (!own && CHANGES_DTD.test(prolog.doctype?.subset?.text ?? '')) schema = this.withSubset(schema.file, document, prolog);
    return { schema, entities: schema.entities };
  }

  /** The entities of a document's DOCTYPE. Its DTD is read only if one is asked for. */
  entitiesOf(document: SchemaFile): EntitySource {
    let dtd: Schema | undefined;
    const load = () => {
      const prolog = readProlog(document.text);
      const mention = mentionsIn(prolog).find(({ by }) => by === 'doctype');
      const file = mention && this.find(mention, document);
      if (CHANGES_DTD.test(prolog.doctype?.subset?.text ?? '')) return this.withSubset(file, document, prolog);
      if (mention && !file) throw this.notFound(mention, document);
      return file ? this.load(file) : undefined;
    };
    return { get: (name) => (dtd ??= load())?.entities.get(name) };
  }

  /** As `loadSchema`, but remembered. */
  load(file: string): Schema {
    return this.remember(file, (options) => loadSchema(file, options));
  }

  /** Call this when a file has changed, come or gone. Returns whether a schema depended on it. */
  forget(file: string): boolean {
    const stale = [...this.loaded].filter(([, { asked }]) => asked.has(file));
    for (const [key] of stale) this.loaded.delete(key);
    const wasSought = this.files?.wasAskedFor(file) ?? false;
    if (wasSought) this.files = undefined;
    return wasSought || stale.length > 0;
  }

  private withSubset(file: string | undefined, document: SchemaFile, { doctype }: Prolog): Schema {
    const { text, start } = doctype?.subset ?? { text: '', start: 0 };
    return this.remember(JSON.stringify([file, document.file, start, text]), (options) => {
      return loadDtd(file, new SchemaFiles(options, [file ?? document.file]), { document, text, start });
    });
  }

  private find(mention: Mention, document: SchemaFile): string | undefined {
    return (this.files ??= new SchemaFiles(this.options)).find(mention, document.file);
  }

  private notFound(mention: Mention, { file, text }: SchemaFile): UptagError {
    return notFoundError(mention, file, new LineIndex(text).place(mention.start, mention.end));
  }

  private remember(key: string, load: (options: LoadOptions) => Schema): Schema {
    let entry = this.loaded.get(key);
    if (!entry) {
      const asked = new Set<string>();
      const read = (file: string) => {
        asked.add(file);
        return this.options.resolver.read(file);
      };
      try {
        entry = { asked, result: load({ ...this.options, resolver: { read } }) };
      } catch (error) {
        if (!(error instanceof UptagError)) throw error;
        entry = { asked, result: error };
      }
    }
    this.loaded.delete(key);
    this.loaded.set(key, entry);
    for (const oldest of [...this.loaded.keys()].slice(0, -REMEMBERED)) this.loaded.delete(oldest);
    if (entry.result instanceof UptagError) throw entry.result;
    return entry.result;
  }
}

/** Schemas that share modules share roots too: then the one that is named after the root is meant. */
function byRoot(schemas: readonly Schema[], prolog: Prolog): Schema | undefined {
  const name = prolog.root?.name ?? prolog.doctype?.name ?? '';
  const namespace = rootNamespace(prolog);
  const exact = schemas.filter(({ roots }) => roots.some((type) => type.namespace === namespace && localName(type.name) === localName(name)));
  // A DTD goes by the name as it is written, and may supply the namespace itself.
  const fitting = exact.length ? exact : schemas.filter(({ language, roots }) => language === 'dtd' && roots.some((type) => type.name === name));
  return fitting.find((schema) => path.parse(schema.file).name === localName(name)) ?? fitting[0];
}
