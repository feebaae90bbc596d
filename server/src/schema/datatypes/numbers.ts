import { simpleType, type SimpleType, type Value } from './simple-type';

const signed = (bits: bigint): [bigint, bigint] => [-(1n << (bits - 1n)), (1n << (bits - 1n)) - 1n];
const unsigned = (bits: bigint): [bigint, bigint] => [0n, (1n << bits) - 1n];

const INTEGER_RANGES: Record<string, [number | bigint, number | bigint]> = {
  integer: [-Infinity, Infinity],
  nonNegativeInteger: [0, Infinity],
  positiveInteger: [1, Infinity],
  nonPositiveInteger: [-Infinity, 0],
  negativeInteger: [-Infinity, -1],
  long: signed(64n),
  int: signed(32n),
  short: signed(16n),
  byte: signed(8n),
  unsignedLong: unsigned(64n),
  unsignedInt: unsigned(32n),
  unsignedShort: unsigned(16n),
  unsignedByte: unsigned(8n),
};

export function numberType(name: string): SimpleType | undefined {
  const read = readerOf(name);
  return read && simpleType({ kind: 'number', whiteSpace: 'collapse', samples: ['0', '1', '-1'], read });
}

function readerOf(name: string): ((text: string) => Value | undefined) | undefined {
  if (name === 'decimal') return readDecimal;
  if (name === 'double') return (text) => readFloat(text, (number) => number);
  if (name === 'float') return (text) => readFloat(text, Math.fround);
  if (!Object.hasOwn(INTEGER_RANGES, name)) return undefined;
  const [min, max] = INTEGER_RANGES[name];
  return (text) => {
    const value = text.includes('.') ? undefined : readDecimal(text);
    return value && value.order >= min && value.order <= max ? value : undefined;
  };
}

function readDecimal(text: string): (Value & { order: number | bigint }) | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text);
  if (!match) return undefined;
  const whole = match[2].replace(/^0+/, '');
  const fraction = /^\d*[1-9]/.exec(match[3] ?? '')?.[0] ?? '';
  const sign = match[1] === '-' && whole + fraction ? '-' : '';
  const key = `${sign}${whole || '0'}${fraction && `.${fraction}`}`;
  return { key, order: fraction ? Number(key) : BigInt(key), totalDigits: whole.length + fraction.length, fractionDigits: fraction.length };
}

function readFloat(text: string, round: (number: number) => number): Value | undefined {
  if (!/^(?:[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?|-?INF|NaN)$/.test(text)) return undefined;
  const order = round(Number(text.replace('INF', 'Infinity')));
  return { key: String(order), order };
}
