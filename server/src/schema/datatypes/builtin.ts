import { dateType } from './dates';
import { LOCAL_NAME, NAME, NAME_TOKEN, QUALIFIED_NAME } from './names';
import { numberType } from './numbers';
import { listOf, simpleType, type SimpleType, type Value, type WhiteSpace } from './simple-type';

const made = new Map<string, SimpleType | undefined>();

/** A built-in type of XML Schema 1.0, by its local name. */
export function builtinType(name: string): SimpleType | undefined {
  if (!made.has(name)) made.set(name, numberType(name) ?? dateType(name) ?? otherType(name));
  return made.get(name);
}

/** The type that every text fits. */
export function anyText(): SimpleType {
  return builtinType('string') as SimpleType;
}

function otherType(name: string): SimpleType | undefined {
  switch (name) {
    case 'anySimpleType':
    case 'string':
      return text('preserve');
    case 'normalizedString':
      return text('replace');
    case 'token':
      return text('collapse');
    case 'language':
      // "und" is the language tag for "undetermined".
      return token('token', /^[a-zA-Z]{1,8}(?:-[a-zA-Z0-9]{1,8})*$/, ['und']);
    case 'NMTOKEN':
      return token('token', NAME_TOKEN, ['_']);
    case 'Name':
      return token('token', NAME, ['_']);
    case 'NCName':
      return token('token', LOCAL_NAME, ['_']);
    case 'QName':
    case 'NOTATION':
      return token('token', QUALIFIED_NAME, ['_']);
    case 'ID':
      return token('id', LOCAL_NAME, []);
    case 'IDREF':
      return token('idref', LOCAL_NAME, []);
    case 'ENTITY':
      return token('other', LOCAL_NAME, []);
    case 'NMTOKENS':
      return atLeastOne('NMTOKEN');
    case 'IDREFS':
      return atLeastOne('IDREF');
    case 'ENTITIES':
      return atLeastOne('ENTITY');
    case 'boolean':
      return simpleType({ kind: 'choice', choices: ['false', 'true'], whiteSpace: 'collapse', samples: ['false'], read: readBoolean });
    case 'anyURI':
      return simpleType({ kind: 'uri', whiteSpace: 'collapse', samples: [], read: (value) => (isUri(value) ? readString(value) : undefined) });
    case 'hexBinary':
      return simpleType({ kind: 'other', whiteSpace: 'collapse', samples: ['00'], read: readHex });
    case 'base64Binary':
      return simpleType({ kind: 'other', whiteSpace: 'collapse', samples: ['AA=='], read: readBase64 });
    default:
      return undefined;
  }
}

function text(whiteSpace: WhiteSpace): SimpleType {
  return simpleType({ kind: 'text', whiteSpace, samples: [], read: readString });
}

function token(kind: SimpleType['kind'], form: RegExp, samples: string[]): SimpleType {
  return simpleType({ kind, whiteSpace: 'collapse', samples, read: (value) => (form.test(value) ? readString(value) : undefined) });
}

function atLeastOne(item: string): SimpleType {
  const { kind, whiteSpace, samples, parse } = listOf(builtinType(item) as SimpleType);
  return simpleType({ kind, whiteSpace, samples, read: (value) => (value ? parse(value) : undefined) });
}

/** Length counts characters, not UTF-16 units. */
function readString(value: string): Value {
  return { key: value, length: value.length - (value.match(/[\ud800-\udbff]/g)?.length ?? 0) };
}

function readBoolean(value: string): Value | undefined {
  if (value === 'true' || value === '1') return { key: 'true' };
  return value === 'false' || value === '0' ? { key: 'false' } : undefined;
}

/** Any character can be escaped (XLink, 5.4), which leaves three ways to go wrong: a bad escape, a second "#", and a bad scheme. */
function isUri(value: string): boolean {
  if (/%(?![0-9a-f]{2})/i.test(value) || value.indexOf('#') !== value.lastIndexOf('#')) return false;
  return !/^[^/?#:]*:/.test(value) || /^[a-z][a-z0-9+.-]*:[^#]/i.test(value);
}

function readHex(value: string): Value | undefined {
  return value.length % 2 === 0 && /^[0-9a-f]*$/i.test(value) ? { key: value.toLowerCase(), length: value.length / 2 } : undefined;
}

function readBase64(value: string): Value | undefined {
  const key = value.replaceAll(' ', '');
  const fits = key.length % 4 === 0 && /^[A-Za-z0-9+/]*(?:[AEIMQUYcgkosw048]=|[AQgw]==)?$/.test(key);
  return fits ? { key, length: Math.floor((key.replace(/=+$/, '').length * 3) / 4) } : undefined;
}
