import { PREDEFINED_ENTITIES, resolveCharacterReferences } from '../../document/entities';
import { matchAt } from '../../document/prolog';
import type { AttributeUses } from '../automaton';
import type { AttributeType, ValueType } from '../model';
import { type Declaration, dtdError, narrow } from './scan';

// XML 1.0, 2.3. The surrogates stand for the characters beyond the first plane.
const NAME_START = ':A-Z_a-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u02ff\\u0370-\\u037d\\u037f-\\u1fff\\u200c-\\u200d\\u2070-\\u218f\\u2c00-\\u2fef\\u3001-\\udfff\\uf900-\\ufdcf\\ufdf0-\\ufffd';
const NAME_CHARACTER = `[\\u0300-\\u036f${NAME_START}.\\d\\xb7\\u203f\\u2040-]`;
const TOKEN = `${NAME_CHARACTER}+`;
export const NAME = `[${NAME_START}]${NAME_CHARACTER}*`;

const CHOICE = `\\(\\s*${TOKEN}\\s*(?:\\|\\s*${TOKEN}\\s*)*\\)`;
const DEFINITION = new RegExp(
  `\\s*(${NAME})\\s+(?:(CDATA|ID|IDREFS?|ENTITY|ENTITIES|NMTOKENS?)|(?:NOTATION\\s+)?(${CHOICE}))` +
    `\\s+(?:(#REQUIRED)|#IMPLIED|(#FIXED\\s+)?("[^"<]*"|'[^'<]*'))`,
  'y',
);
const DEFINITIONS = new RegExp(`(?:${DEFINITION.source})*\\s*`, 'y');

/** What the values of attributes can refer to. */
export interface AttributeContext {
  unparsedEntities: readonly string[];
  expandEntities(text: string): string;
}

/** Throws if an attribute list declaration is malformed. */
export function checkAttributes({ name, body, site }: Declaration): void {
  DEFINITIONS.lastIndex = 0;
  DEFINITIONS.test(body);
  if (DEFINITIONS.lastIndex === body.length) return;
  const [found] = body.slice(DEFINITIONS.lastIndex).split(/\s/, 1);
  const message =
    `The attribute "${found}" of <${name}> is malformed. After its name come a type (such as CDATA, ID or (a | b)) ` +
    'and a default (#REQUIRED, #IMPLIED or a quoted value).';
  throw dtdError(message, narrow(site, found));
}

/** The attributes of one element (XML 1.0, 3.3). The first definition of a name binds. */
export function parseAttributes(lists: readonly Declaration[], context: AttributeContext): AttributeUses {
  const declared = new Map<string, AttributeType>();
  const required: AttributeType[] = [];
  for (const { body } of lists) {
    for (let match = matchAt(DEFINITION, body, 0); match; match = matchAt(DEFINITION, body, match.index + match[0].length)) {
      const [, name, keyword, choice, isRequired, isFixed, literal] = match;
      if (declared.has(name)) continue;
      const attribute: AttributeType = { name, value: keyword ? keywordType(keyword, context) : choiceOf(choice.match(/[^\s(|)]+/g) ?? []) };
      if (literal) attribute.preset = presetOf(literal, context);
      if (isFixed) attribute.fixed = true;
      if (isRequired) required.push(attribute);
      declared.set(name, attribute);
    }
  }
  return { declared, required };
}

const KEYWORD_TYPES = new Map<string, ValueType>([
  ['CDATA', { kind: 'text', accepts: () => true, blank: '' }],
  ['ID', patterned('id', NAME)],
  ['IDREF', patterned('idref', NAME)],
  ['IDREFS', patterned('idrefs', `${NAME}(?: +${NAME})*`)],
  ['NMTOKEN', patterned('token', TOKEN, '_')],
  ['NMTOKENS', patterned('token', `${TOKEN}(?: +${TOKEN})*`, '_')],
]);

function keywordType(keyword: string, { unparsedEntities }: AttributeContext): ValueType {
  const accepts = (value: string) => value.trim().split(keyword === 'ENTITIES' ? / +/ : /$^/).every((name) => unparsedEntities.includes(name));
  return KEYWORD_TYPES.get(keyword) ?? { kind: 'other', choices: unparsedEntities, accepts };
}

function patterned(kind: ValueType['kind'], source: string, blank?: string): ValueType {
  const pattern = new RegExp(`^ *${source} *$`);
  return { kind, accepts: (value) => pattern.test(value), blank };
}

function choiceOf(choices: string[]): ValueType {
  return { kind: 'choice', choices, accepts: (value) => choices.includes(value.trim()), blank: choices[0] };
}

function presetOf(literal: string, context: AttributeContext): string {
  const spaced = context.expandEntities(literal.slice(1, -1)).replace(/\r\n|[\t\r\n]/g, ' ');
  return spaced.replace(/&([^;]+);/g, (whole, name: string) => PREDEFINED_ENTITIES.get(name) ?? resolveCharacterReferences(whole));
}
