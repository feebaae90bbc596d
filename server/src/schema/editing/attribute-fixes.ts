import { nameSpan, prefixOf, writtenAttributes } from '../../document/parse-xml';
import type { WrittenAttribute } from '../../document/prolog';
import { escapeAttribute } from '../../document/xml';
import type { AttributeType, ElementType } from '../model';
import type { Fault } from '../reading';
import { nearSpellings } from '../spelling';
import { insertion, type Proposal, spaceBefore } from './edit';
import type { Case } from './fixes';
import { MarkupWriter } from './markup';
import { byCount } from './odds';

/** Ways to add, rename, correct or remove the attribute at fault, kind by kind. */
export function attributeProposals(fault: Fault, subject: Case): Proposal[][] {
  const { analysis, reading } = subject;
  const { text } = analysis.xml;
  if (!reading.type) return [];
  if (fault.kind === 'missing-attribute') return [additions(fault.attribute, reading.type, subject)];
  const written = 'name' in fault ? writtenAttributes(text, fault.element).find(({ name }) => name === fault.name) : undefined;
  if (!written) return [];
  const removal = { title: `Remove the attribute "${written.name}"`, score: 0, edits: [{ start: spaceBefore(text, written.start), end: written.end, text: '' }] };
  if (fault.kind === 'unknown-attribute') return [renamings(written, reading.type, subject), [removal]];
  if (fault.kind === 'unbound-prefix') return [declarations(prefixOf(written.name), subject), [removal]];
  const changes = betterValues(fault, subject).map((value, rank) => ({
    title: `Change "${written.name}" to "${value}"`,
    score: 1 / (1 + rank),
    edits: [{ start: written.valueStart - 1, end: written.end, text: `"${escapeAttribute(value)}"` }],
  }));
  return [changes, [removal]];
}

function additions(attribute: AttributeType, type: ElementType, { analysis, reading, odds }: Case): Proposal[] {
  const { element, scope } = reading;
  const writer = new MarkupWriter(analysis.schema, analysis.ids);
  const { kind, choices } = attribute.value;
  const known = kind === 'idref' || kind === 'idrefs' ? [...analysis.ids.keys()] : choices;
  const values = known ? byCount(known, odds.values(element.name, attribute.name)) : [writer.firstValue(type, attribute)];
  const { end } = writtenAttributes(analysis.xml.text, element).at(-1) ?? nameSpan(element);
  return values.map((value, rank) => ({
    title: `Add ${attribute.name}="${value}"`,
    score: 1 / (1 + rank),
    edits: [insertion(end, ` ${writer.attribute(type, attribute, scope, value)}`)],
  }));
}

function renamings({ name, start }: WrittenAttribute, type: ElementType, { analysis, reading }: Case): Proposal[] {
  const lacking = reading.faults.flatMap((fault) => (fault.kind === 'missing-attribute' ? [fault.attribute.name] : []));
  const declared = [...type.attributes.keys()];
  const prefixed = declared.filter((other) => other.endsWith(`:${name}`) || name.endsWith(`:${other}`));
  return [...prefixed, ...nearSpellings(name, declared), ...lacking].map((other, rank) => {
    const written = analysis.names.write(other, 'attribute', reading.scope);
    const declaration = new MarkupWriter(analysis.schema, analysis.ids).declarations(written.declarations, type);
    return {
      title: `Rename "${name}" to "${written.name}"`,
      score: 1 / (1 + rank),
      edits: [{ start, end: start + name.length, text: `${declaration} ${written.name}`.trimStart() }],
    };
  });
}

function declarations(prefix: string, { analysis }: Case): Proposal[] {
  const namespace = analysis.schema.prefixes.get(prefix);
  if (!namespace) return [];
  const edit = insertion(nameSpan(analysis.xml.root).end, ` xmlns:${prefix}="${escapeAttribute(namespace)}"`);
  return [{ title: `Declare the prefix "${prefix}"`, score: 1, edits: [edit], isObvious: true }];
}

function betterValues(fault: Fault, { analysis, odds }: Case): string[] {
  if (!('name' in fault)) return [];
  const value = fault.element.attributes[fault.name].trim();
  const writer = new MarkupWriter(analysis.schema, analysis.ids);
  if (fault.kind === 'duplicate-id') return [writer.uniqueId(value)];
  if (fault.kind === 'unknown-id') {
    const replaced = (id: string) => value.split(/\s+/).map((word) => (word === fault.id ? id : word));
    return nearSpellings(fault.id, analysis.ids.keys()).map((id) => replaced(id).join(' '));
  }
  if (fault.kind !== 'attribute-value') return [];
  const { fixed, preset, value: type } = fault.attribute;
  if (fixed && preset !== undefined) return [preset];
  if (type.choices) return [...new Set([...nearSpellings(value, type.choices), ...byCount(type.choices, odds.values(fault.element.name, fault.name))])];
  const token = value.replace(/[^\p{L}\d_.-]+/gu, '-');
  if (type.kind === 'id') return [writer.uniqueId(/^[\p{L}_]/u.test(token) ? token : `_${token}`)];
  if (type.kind === 'token' && token) return [token];
  return type.blank === undefined ? [] : [type.blank];
}
