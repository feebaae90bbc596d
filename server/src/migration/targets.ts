import { isNamespaceDeclaration, parseXml, prefixOf, type Scope, scopeInside, XML_NAMESPACE } from '../document/parse-xml';
import { type Problem, UptagError } from '../document/problem';
import { localName, type XmlElement } from '../document/xml';
import type { SchemaFile } from '../schema/files';
import { inferDtd } from '../schema/infer';
import { type Located, SchemaLocator } from '../schema/locate';
import type { Schema } from '../schema/model';
import { referenceOf, type SchemaReference } from '../schema/reference';
import { validate } from '../schema/validate';
import { findPairs } from './examples';
import type { Dependencies } from './files';
import type { Workspace } from './workspace';

/** The XML side of an example. */
export interface Target {
  /** Given if it is valid. Its names are written as the schema's types have them. */
  root?: XmlElement;
  reference?: SchemaReference;
  problems: Problem[];
}

const REMEMBERED = 2000;
const readers = new WeakMap<readonly Schema[], Targets>();

/** Checks XML against a migration's schemas. The same text gives the same objects again, so that their alignments are kept. */
export class Targets {
  private readonly remembered = new Map<string, { text: string; target: Target; used: Dependencies }>();

  static of(workspace: Workspace, schemas: readonly Schema[]): Targets {
    const targets = readers.get(schemas) ?? new Targets(workspace, schemas);
    readers.set(schemas, targets);
    return targets;
  }

  private constructor(
    private readonly workspace: Workspace,
    private readonly schemas: readonly Schema[],
  ) {}

  /** Adds to `used` the further files that the XML needs, such as those of its entities. */
  read(file: string, used?: Dependencies): Promise<Target> {
    return this.parse({ file, text: this.workspace.files.text(file, this.workspace.settings.encoding) }, file, used);
  }

  /** `key` tells apart the texts that are remembered. */
  async parse(document: SchemaFile, key: string, used?: Dependencies): Promise<Target> {
    let entry = this.remembered.get(key);
    if (entry?.text !== document.text || !this.workspace.files.areUnchanged(entry.used)) {
      const read: Dependencies = new Map();
      entry = { text: document.text, target: await this.examine(document, read), used: read };
      if (this.remembered.size >= REMEMBERED) this.remembered.clear();
      this.remembered.set(key, entry);
    }
    for (const [file, hash] of entry.used) used?.set(file, hash);
    return entry.target;
  }

  private async examine(document: SchemaFile, used: Dependencies): Promise<Target> {
    const { files, settings } = this.workspace;
    const { file, text } = document;
    const options = { resolver: files.resolver({ used }), catalogs: settings.catalogs };
    const locator = new SchemaLocator(options);
    if (settings.schemas.length === 0) {
      const entities = locator.entitiesOf(document);
      const problems = await validate(text, this.schemas[0], { file, entities });
      return { root: problems.length > 0 ? undefined : parseXml(text, { file, entities }).root, problems };
    }
    const { schema, entities } = locator.locate(document, { known: this.schemas, forced: true }) as Located;
    const problems = await validate(text, schema, { file, entities });
    if (problems.length > 0) return { problems };
    const isDtd = schema.language === 'dtd';
    const { root } = parseXml(text, { file, entities, prefixes: isDtd ? schema.prefixes : undefined });
    return { root: isDtd ? root : withPrefixesOf(schema, root), reference: referenceOf(document, schema, options), problems };
  }
}

/** A DTD that the XML of every example is valid against. */
export function inferFromExamples({ settings, files }: Workspace): string {
  const targets = new Set(findPairs(settings.examples, settings.extension).pairs.map(({ target }) => target));
  if (targets.size === 0) {
    const message = settings.schemas.length > 0
      ? 'There is no example pair to infer a DTD from. Name a folder of pairs with --examples.'
      : 'There is neither a schema nor an example pair. Give --schema FILE or --examples DIR, or name them in uptag.json.';
    throw new UptagError('no-schema', message, settings.configFile ?? settings.examples, settings.places.schemas);
  }
  const locator = new SchemaLocator({ resolver: files.resolver(), catalogs: settings.catalogs });
  const roots = [...targets].map((file) => {
    const text = files.text(file, settings.encoding);
    return parseXml(text, { file, entities: locator.entitiesOf({ file, text }) }).root;
  });
  return inferDtd(roots);
}

/** An XSD or RELAX NG schema lets a document choose its own prefixes, and the converter knows each name by one. */
function withPrefixesOf(schema: Schema, root: XmlElement): XmlElement {
  const prefixes = [...schema.prefixes, ['xml', XML_NAMESPACE]];
  const renamed = (name: string, namespace: string | undefined, isAttribute: boolean) => {
    const prefix = prefixes.find(([own, uri]) => uri === namespace && (own !== '' || !isAttribute))?.[0];
    if (prefix === undefined) return name;
    return prefix ? `${prefix}:${localName(name)}` : localName(name);
  };
  const visit = (element: XmlElement, outer: Scope): XmlElement => {
    const scope = scopeInside(outer, element.attributes);
    const attributes = Object.entries(element.attributes)
      .filter(([name]) => !isNamespaceDeclaration(name))
      .map(([name, value]) => [prefixOf(name) ? renamed(name, scope.get(prefixOf(name)), true) : name, value]);
    return {
      name: renamed(element.name, element.namespace, false),
      namespace: element.namespace,
      attributes: Object.fromEntries(attributes),
      children: element.children.map((child) => (typeof child === 'string' ? child : visit(child, scope))),
    };
  };
  return visit(root, new Map());
}
