export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** Reads a `style` attribute. A semicolon inside quotes or brackets ends nothing. */
export function parseDeclarations(text: string): Declaration[] {
  return [...text.matchAll(/(?:^|;)\s*([\w-]+)\s*:((?:"[^"]*"|'[^']*'|\([^()]*\)|[^;])*)/g)].map(([, property, value]) => declare(property, value));
}

export function declare(property: string, text: string): Declaration {
  const value = text.replace(/\s+/g, ' ').replace(/! ?important ?$/i, '');
  return { property: property.toLowerCase(), value: value.trim(), important: /!\s*important/i.test(text) };
}

const POINTS = new Map(Object.entries({ pt: 1, px: 0.75, '': 0.75, in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pc: 12, rem: 12 }));

/** In points. `em` is the size of the font, and a percentage is one of `whole`. */
export function parseLength(value: string, em: number, whole?: number): number | undefined {
  if (!value) return undefined;
  const [, amount, unit] = /^([+-]?[\d.]+)([a-z%]*)$/.exec(value) ?? [];
  const scale = unit === 'em' ? em : unit === 'ex' ? em / 2 : unit === '%' ? whole && whole / 100 : POINTS.get(unit);
  const points = scale && Math.round(Number(amount) * scale * 10) / 10;
  return Number.isFinite(points) ? points : undefined;
}

const SIZE_NAMES = ['x-small', 'small', 'medium', 'large', 'x-large', 'xx-large', 'xxx-large'];
/** What `<font size>` 1 to 7 and the names above stand for. */
const SIZES = [7.5, 10, 12, 13.5, 18, 24, 36];

export function parseFontSize(value: string, inherited: number): number | undefined {
  if (value === 'smaller' || value === 'larger') return Math.round(inherited * (value === 'larger' ? 12 : 10 / 1.2)) / 10;
  return value === 'xx-small' ? 7 : (SIZES[SIZE_NAMES.indexOf(value)] ?? parseLength(value, inherited, inherited));
}

/** The CSS name for the `size` of a `font` element. */
export function fontSizeName(size: string): string {
  const step = parseInt(size) + (/^\s*[+-]/.test(size) ? 3 : 0);
  return SIZE_NAMES[Math.min(Math.max(step, 1), 7) - 1] ?? '';
}

const COLORS = new Map(
  Object.entries({
    black: '000000', windowtext: '000000', white: 'ffffff', window: 'ffffff', transparent: '', none: '', auto: '',
    silver: 'c0c0c0', gray: '808080', grey: '808080', maroon: '800000', red: 'ff0000', purple: '800080', fuchsia: 'ff00ff',
    magenta: 'ff00ff', green: '008000', lime: '00ff00', olive: '808000', yellow: 'ffff00', navy: '000080', blue: '0000ff',
    teal: '008080', aqua: '00ffff', cyan: '00ffff', orange: 'ffa500', brown: 'a52a2a', pink: 'ffc0cb', darkblue: '00008b',
    darkred: '8b0000', darkgreen: '006400', darkgray: 'a9a9a9', lightgray: 'd3d3d3', lightgrey: 'd3d3d3', lightblue: 'add8e6',
    lightyellow: 'ffffe0', lightgreen: '90ee90', whitesmoke: 'f5f5f5', beige: 'f5f5dc', ivory: 'fffff0', gold: 'ffd700',
  }),
);

/** The first colour in a value, as `#rrggbb`. Empty for none and for `plain`, which is the colour that needs no saying. */
export function parseColor(value: string, plain: string): string | undefined {
  const digits = value ? colorDigits(value) : undefined;
  return digits && (`#${digits}` === plain ? '' : `#${digits}`);
}

function colorDigits(value: string): string | undefined {
  const channels = /rgba?\(([^)]*)\)/.exec(value)?.[1].match(/[\d.]+/g)?.map(Number);
  if (channels) return channels[3] === 0 ? '' : channels.slice(0, 3).map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('');
  const hex = /(?:#|^)([\da-f]{6}|[\da-f]{3})\b/.exec(value)?.[1];
  if (hex) return hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  return value.split(' ').map((word) => COLORS.get(word)).find((digits) => digits !== undefined);
}
