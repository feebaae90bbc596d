import type { XmlElement } from '../../document/xml';
import { readParagraphFormat, readRunFormat, type ParagraphFormat } from './format';
import { child, children, integer, isOn, value } from './markup';
import type { Styles } from './styles';

/** One level of a list, as a paragraph uses it. */
export interface ListLevel {
  /** From 0. */
  level: number;
  /** `bullet`, `decimal`, `lowerRoman` and so on. */
  format: string;
  /** The marker, with `%1` to `%9` for the counters. */
  template: string;
  font: string;
  paragraph: ParagraphFormat;
  start: number;
  /** Counting starts again after an item of this level, counted from 1, or of a higher one. */
  restartAfter: number;
  /** Shows all counters as decimals. */
  legal: boolean;
  style?: string;
}

export interface ListItem {
  definition: ListLevel;
  /** Items that count together have the same. */
  series: string;
  number: number;
  marker: string;
}

interface List {
  series: string;
  levels: (ListLevel | undefined)[];
  /** By level. Each takes effect once, at the list's first item of that level. */
  restarts: Map<number, number>;
}

/** The numbering part (17.9), and the state of its counters. */
export class Numbering {
  private readonly abstracts: Map<string, XmlElement>;
  private readonly instances: Map<string, XmlElement>;
  private readonly lists = new Map<string, List>();
  /** Lists of one abstract definition share their counters. That is how numbering carries on after a break. */
  private readonly counters = new Map<string, (number | undefined)[]>();

  constructor(part: XmlElement | undefined, private readonly styles: Styles) {
    const byId = (name: string) => new Map(children(part, name).map((element) => [element.attributes[`${name}Id`], element]));
    this.abstracts = byId('w:abstractNum');
    this.instances = byId('w:num');
  }

  /** Counts a paragraph. Undefined if the list has no such level. */
  next(id: string, { listLevel, style }: ParagraphFormat): ListItem | undefined {
    const { series, levels, restarts } = this.list(id);
    const ofStyle = style === undefined ? undefined : levels.find((candidate) => candidate?.style === style);
    const definition = levels[listLevel ?? ofStyle?.level ?? 0];
    if (!definition) return undefined;
    const { level } = definition;
    const counts = this.counters.get(series) ?? [];
    this.counters.set(series, counts);
    const number = restarts.get(level) ?? (counts[level] ?? definition.start - 1) + 1;
    restarts.delete(level);
    levels.forEach((other, depth) => {
      if (depth < level) counts[depth] ??= other?.start;
      else if (depth > level && level < (other?.restartAfter ?? depth)) counts[depth] = undefined;
    });
    counts[level] = number;
    const marker = definition.template.replace(/%([1-9])/g, (_, digit: string) =>
      formatNumber(counts[Number(digit) - 1] ?? 1, definition.legal ? 'decimal' : levels[Number(digit) - 1]?.format));
    return { definition, series, number, marker };
  }

  private list(id: string): List {
    const known = this.lists.get(id);
    if (known) return known;
    const instance = this.instances.get(id);
    const abstractOf = (of?: XmlElement) => this.abstracts.get(value(of, 'w:abstractNumId') ?? '');
    const linked = this.styles.get(value(abstractOf(instance), 'w:numStyleLink')).paragraph.list;
    const abstract = abstractOf(linked ? this.instances.get(linked) : instance);
    const overrides = children(instance, 'w:lvlOverride');
    const list: List = { series: abstract?.attributes['w:abstractNumId'] ?? id, levels: [], restarts: new Map() };
    for (const element of [abstract, ...overrides].flatMap((parent) => children(parent, 'w:lvl'))) {
      const level = readLevel(element);
      if (level.level < 9) list.levels[level.level] = level;
    }
    for (const override of overrides) {
      const start = integer(override, 'w:startOverride');
      if (start !== undefined) list.restarts.set(Number(override.attributes['w:ilvl']), start);
    }
    this.lists.set(id, list);
    return list;
  }
}

/** Formats that are not known here come out as decimals. */
function formatNumber(number: number, format = 'decimal'): string {
  if (format === 'none') return '';
  if (format === 'decimalZero') return String(number).padStart(2, '0');
  if (number < 1 || number > 3999) return String(number);
  if (format === 'ordinal') return number + ((Math.floor(number / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][number % 10]) || 'th');
  const alphabet = /Letter$/.test(format) ? LATIN : /^russian/.test(format) ? CYRILLIC : format === 'chicago' ? '*†‡§' : '';
  const text = alphabet
    ? alphabet[(number - 1) % alphabet.length].repeat(Math.ceil(number / alphabet.length))
    : /Roman$/.test(format) ? roman(number) : String(number);
  return /upper/i.test(format) ? text.toUpperCase() : text;
}

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const CYRILLIC = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const NUMERALS = Object.entries({ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function roman(number: number): string {
  const numeral = NUMERALS.find(([, worth]) => worth <= number);
  return numeral ? numeral[0] + roman(number - numeral[1]) : '';
}

function readLevel(element: XmlElement): ListLevel {
  const level = Number(element.attributes['w:ilvl'] ?? 0);
  return {
    level,
    format: value(element, 'w:numFmt') ?? 'decimal',
    template: value(element, 'w:lvlText') ?? '',
    font: readRunFormat(child(element, 'w:rPr')).font?.toLowerCase() ?? '',
    paragraph: readParagraphFormat(child(element, 'w:pPr')),
    start: integer(element, 'w:start') ?? 0,
    restartAfter: integer(element, 'w:lvlRestart') ?? level,
    legal: isOn(child(element, 'w:isLgl')),
    style: value(element, 'w:pStyle'),
  };
}
