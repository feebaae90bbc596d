import { PREDEFINED_ENTITIES } from '../document/entities';
import { prefixOf } from '../document/parse-xml';
import { type Instruction, type Prolog, readAttributes, type Span, type WrittenAttribute } from '../document/prolog';
import { localName } from '../document/xml';
import type { ExternalId } from './catalog';
import { INSTANCE_NAMESPACE } from './prefixes';

/** A place where a document names a schema. */
export interface Mention extends ExternalId, Span {
  by: 'xml-model' | 'schemaLocation' | 'doctype';
}

/** The one that says most comes first: beside an XSD or RELAX NG schema, a DOCTYPE is there for its entities. */
export function mentionsIn(prolog: Prolog): Mention[] {
  const mentions: Mention[] = [];
  for (const instruction of prolog.instructions) {
    const model = modelOf(instruction);
    const isGrammar = model?.href && !/schematron|nvdl/i.test(`${model.schematypens} ${model.type}`) && !/\.(sch|nvdl)$/i.test(model.href);
    if (isGrammar) mentions.push({ by: 'xml-model', address: model.href, start: instruction.start, end: instruction.end });
  }
  const location = schemaLocationIn(prolog);
  if (location) mentions.push(location);
  const { doctype } = prolog;
  if (doctype?.systemId !== undefined || doctype?.publicId) {
    const end = doctype.subset ? doctype.subset.start - 1 : doctype.end;
    mentions.push({ by: 'doctype', address: doctype.systemId, publicId: doctype.publicId, start: doctype.start, end });
  }
  return mentions;
}

/** The pseudo-attributes of an xml-model instruction. */
export function modelOf({ target, body }: Instruction): Record<string, string> | undefined {
  return target === 'xml-model' ? valuesOf(readAttributes(body, 0)) : undefined;
}

function rootAttributes({ root }: Prolog): Record<string, string> {
  return valuesOf(root?.attributes ?? []);
}

export function rootNamespace(prolog: Prolog): string {
  const prefix = prefixOf(prolog.root?.name ?? '');
  return rootAttributes(prolog)[prefix ? `xmlns:${prefix}` : 'xmlns'] ?? '';
}

function schemaLocationIn(prolog: Prolog): Mention | undefined {
  const values = rootAttributes(prolog);
  const namespace = rootNamespace(prolog);
  const wanted = namespace ? 'schemaLocation' : 'noNamespaceSchemaLocation';
  const written = prolog.root?.attributes.find(({ name }) => localName(name) === wanted && values[`xmlns:${prefixOf(name)}`] === INSTANCE_NAMESPACE);
  if (!written) return undefined;
  const value = values[written.name].trim();
  const address = namespace ? value.split(/\s+/).find((_, index, words) => index % 2 === 1 && words[index - 1] === namespace) : value;
  return address ? { by: 'schemaLocation', address, start: written.start, end: written.end } : undefined;
}

function valuesOf(attributes: WrittenAttribute[]): Record<string, string> {
  const unescape = (value: string) => value.replace(/&(\w+);/g, (whole, name: string) => PREDEFINED_ENTITIES.get(name) ?? whole);
  return Object.fromEntries(attributes.map(({ name, value }) => [name, unescape(value)]));
}
