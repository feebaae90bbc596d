import { expect } from 'vitest';
import { createConverter } from '../../server/src/convert/converter';
import { learn } from '../../server/src/convert/learn';
import { parseXml } from '../../server/src/document/parse-xml';
import { splitWords } from '../../server/src/document/words';
import { readSource } from '../../server/src/read/read';
import { validate } from '../../server/src/schema/validate';
import { schemaOf } from '../schema/verdicts';

const NOUNS = 'pump valve gasket bearing shaft filter nozzle rotor flange hose clamp spring washer piston lever gauge tank'.split(' ');
const VERBS = 'holds turns seals feeds cools drives guards lifts drains moves locks'.split(' ');
const ADJECTIVES = 'upper lower inner outer front rear main spare left right small large steel'.split(' ');

export const dtd = (text) => schemaOf({ 'house.dtd': text });

/** Sections of paragraphs and lists, with more declarations and more choices of block and inline element where a test needs them. */
export function manual({ blocks = '', inlines = '', more = '' } = {}) {
  return dtd(`
    <!ENTITY % block "para | list ${blocks}">
    <!ENTITY % text "#PCDATA | term ${inlines}">
    <!ELEMENT manual (title, (%block;)*, section*)>
    <!ELEMENT section (title, (%block;)*, section*)>
    <!ATTLIST section id ID #IMPLIED>
    <!ELEMENT title (%text;)*>
    <!ELEMENT para (%text;)*>
    <!ELEMENT term (#PCDATA)>
    <!ELEMENT list (item+)>
    <!ELEMENT item (%block;)+>
    ${more}`);
}

/** Pairs from one pattern. `$1` is a sentence and `@1` a name, which are alike on both sides and differ from pair to pair. */
export function pairs(html, xml, count = 4) {
  return Array.from({ length: count }, (_, pair) =>
    [html, xml].map((pattern) =>
      pattern.replace(/([$@])(\d+)/g, (_match, kind, number) => {
        const pick = (words, step) => words[(pair * 5 + Number(number) * step) % words.length];
        const name = `${pick(ADJECTIVES, 2)} ${pick(NOUNS, 3)}`;
        return kind === '@' ? name : `The ${pick(NOUNS, 7)} ${pick(VERBS, 3)} the ${pick(ADJECTIVES, 5)} ${pick(NOUNS, 11)}.`;
      }),
    ),
  );
}

/** Pairs whose pattern lies between a title with a paragraph, and a last paragraph. */
export function manualPairs(html, xml, count = 4) {
  return pairs(`<h1>@20</h1><p>$21</p>${html}<p>$22</p>`, `<manual><title>@20</title><para>$21</para>${xml}<para>$22</para></manual>`, count);
}

export const PLAIN = manualPairs('<p>$1</p>', '<para>$1</para>');
export const SECTIONS = pairs(
  '<h1>@1</h1><p>$2</p><h2>@3</h2><p>$4 See the <i>@5</i> too.</p><ul><li>$6<li>$7</ul><h3>@8</h3><p>$9</p><p>$10</p><h2>@11</h2><p>Mind the <i>@12</i> here.</p>',
  `<manual><title>@1</title><para>$2</para><section><title>@3</title><para>$4 See the <term>@5</term> too.</para>
   <list><item><para>$6</para></item><item><para>$7</para></item></list><section><title>@8</title><para>$9</para><para>$10</para></section></section>
   <section><title>@11</title><para>Mind the <term>@12</term> here.</para></section></manual>`,
);

export function sourceOf(content) {
  const resolver = { read: () => undefined };
  return readSource(typeof content === 'string' ? { file: '/source.html', content: `<!DOCTYPE html><body>${content}`, resolver } : { file: '/source.docx', content, resolver });
}

/** Each pair's XML must be valid. */
export function examplesOf(schema, patterns) {
  return Promise.all(
    patterns.map(async ([html, xml], index) => {
      expect(await validate(xml, schema)).toEqual([]);
      return { file: `example-${index + 1}.xml`, source: await sourceOf(html), target: parseXml(xml, { prefixes: schema.prefixes }).root };
    }),
  );
}

export async function modelOf(schema, patterns, lessons = {}) {
  return learn({ schemas: [schema], examples: await examplesOf(schema, patterns), ...lessons });
}

/**
 * Gives a function that converts, and that checks of every result that it is valid and that each word is in it or listed as dropped.
 * A result's `flat` is its root element without the line breaks of the layout, and `codes` are those of its problems.
 */
export function taught(schema, patterns, lessons = {}) {
  let converter;
  return async (content, options = {}) => {
    converter ??= modelOf(schema, patterns, lessons).then((model) => createConverter(model, [schema]));
    const source = await sourceOf(content);
    const conversion = (await converter).convert(source, { name: 'source', ...options });
    expect(await validate(conversion.xml, schema), conversion.xml).toEqual([]);
    expect(unaccounted(source, conversion), conversion.xml).toEqual([]);
    const flat = conversion.xml.replace(/^<\?xml.*\n/, '').replace(/\n *(?=<)/g, '').trimEnd();
    return Object.assign(conversion, { source, flat, codes: conversion.problems.map(({ code }) => code) });
  };
}

export const pinned = (leaves, root?) => ({ pins: { root, leaves: new Map(Object.entries(leaves).map(([leaf, pins]) => [Number(leaf), pins])) } });

function unaccounted(source, { xml, dropped }) {
  const wordsOf = (node) => (typeof node === 'string' ? splitWords(node.replace(/[⁻⁰¹²³⁴-⁹]+/g, (raised) => ` ${raised.normalize('NFKC').replace('−', '-')}`)) : node.children.flatMap(wordsOf));
  const found = [...wordsOf(parseXml(xml).root), ...dropped.flatMap(({ text }) => splitWords(text))];
  const wanted = source.leaves.flatMap(({ text, runs }) => runs.flatMap(({ start, end, object }) => (object ? [] : splitWords(text.slice(start, end)))));
  return wanted.filter((word) => !found.includes(word) || !found.splice(found.indexOf(word), 1));
}
