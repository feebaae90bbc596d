import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readProlog } from '../document/prolog';
import { escapeAttribute } from '../document/xml';
import { type ExternalId, localFile } from './catalog';
import { type LoadOptions, type SchemaFile, SchemaFiles } from './files';
import { mentionsIn, modelOf } from './mentions';
import type { Schema } from './model';
import { INSTANCE_NAMESPACE } from './prefixes';

/** How an example names its schema. Plain data. */
export interface SchemaReference {
  /** The schema's file, and the example's root. */
  schema: string;
  root: string;
  doctype?: { publicId?: string; address: Address };
  /** The xml-model instructions, with their other pseudo-attributes. */
  models: { address: Address; others: Record<string, string> }[];
  location?: Address;
}

/** Either good from any folder, or a file to which each result needs a relative path of its own. */
type Address = { written: string } | { file: string };

/** Undefined if the example names no schema. */
export function referenceOf(example: SchemaFile, schema: Schema, options: LoadOptions): SchemaReference | undefined {
  const prolog = readProlog(example.text);
  const mentions = mentionsIn(prolog);
  if (!mentions.length) return undefined;
  const addressOf = (id: ExternalId, fallback?: string): Address => {
    const { address = '' } = id;
    if (URL.canParse(address)) return { written: address };
    const file = localFile(address, example.file);
    const found = new SchemaFiles(options).find(id, example.file);
    // A name that only a catalog resolves, as DITA's "task.dtd", does so from anywhere.
    return address && found && found !== file ? { written: address } : { file: found ?? fallback ?? file ?? schema.file };
  };
  const fallbackFor = (id: ExternalId) => (id.address === mentions[0].address ? schema.file : undefined);
  const [doctype, location] = (['doctype', 'schemaLocation'] as const).map((by) => mentions.find((mention) => mention.by === by));
  const models = prolog.instructions.flatMap((instruction) => {
    const { href, ...others } = modelOf(instruction) ?? {};
    return href ? [{ address: addressOf({ address: href }, fallbackFor({ address: href })), others }] : [];
  });
  return {
    schema: schema.file,
    root: prolog.root?.name ?? '',
    doctype: doctype && { publicId: doctype.publicId, address: addressOf(doctype, fallbackFor(doctype)) },
    models,
    location: location && addressOf(location, fallbackFor(location)),
  };
}

/** What a result at `resultFile` needs to name its schema: as the examples do, or else by a relative path. */
export function schemaReference(
  schema: Schema,
  root: string,
  resultFile: string,
  references: readonly (SchemaReference | undefined)[] = [],
): { prolog: string; attributes?: Record<string, string> } {
  const ofSchema = references.filter((reference) => reference?.schema === schema.file);
  const { doctype, models, location } = ofSchema.find((reference) => reference?.root === root) ?? ofSchema[0] ?? plainReference(schema);
  const write = (address: Address) => ('written' in address ? address.written : relativeAddress(address.file, resultFile));
  const lines = models.map(({ address, others }) => {
    const pairs = Object.entries({ href: write(address), ...others }).map(([name, value]) => `${name}="${escapeAttribute(value)}"`);
    return `<?xml-model ${pairs.join(' ')}?>`;
  });
  if (doctype) lines.push(`<!DOCTYPE ${root} ${doctype.publicId ? `PUBLIC "${doctype.publicId}"` : 'SYSTEM'} "${write(doctype.address)}">`);
  const prolog = lines.join('\n');
  if (!location) return { prolog };
  const namespace = schema.roots.find((type) => type.name === root)?.namespace;
  const [name, value] = namespace ? ['schemaLocation', `${namespace} ${write(location)}`] : ['noNamespaceSchemaLocation', write(location)];
  return { prolog, attributes: { 'xmlns:xsi': INSTANCE_NAMESPACE, [`xsi:${name}`]: value } };
}

function plainReference({ file, language }: Schema): Pick<SchemaReference, 'doctype' | 'models' | 'location'> {
  const address = { file };
  if (language === 'dtd') return { doctype: { address }, models: [] };
  if (language === 'xsd') return { location: address, models: [] };
  const others: Record<string, string> = /\.rnc$/i.test(file)
    ? { type: 'application/relax-ng-compact-syntax' }
    : { type: 'application/xml', schematypens: 'http://relaxng.org/ns/structure/1.0' };
  return { models: [{ address, others }] };
}

function relativeAddress(file: string, from: string): string {
  const relative = path.relative(path.dirname(from), file);
  // No relative path leads to another drive.
  return path.isAbsolute(relative) ? pathToFileURL(file).href : relative.split(path.sep).map(encodeURIComponent).join('/');
}
