import { expect, test } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { Scorecard } from '../../server/src/evaluate/scorecard';
import { htmlSource } from '../convert/paper/random-grammars';

async function score(html, expected, actual) {
  const scorecard = new Scorecard();
  scorecard.add({ source: await htmlSource(html), target: parseXml(expected).root }, actual && { root: parseXml(actual).root, valid: true });
  return scorecard.scores();
}

const HTML = '<h1>Oil change</h1><p>Open the <b>drain plug</b> slowly</p><p>Wait</p>';
const XML = '<doc><title>Oil change</title><para>Open the <part>drain plug</part> slowly</para><para>Wait</para></doc>';

test('a perfect result scores 100, however it is indented, and what has nothing to measure is left out', async () => {
  const { figures } = await score(HTML, XML, XML.replace(/<title>|<para>/g, '\n  $&'));
  expect(figures).toEqual({ leaves: 100, blocks: 100, inlines: 100, elements: 100, kept: 100, extra: 0, valid: 100 });
});

test('an element is right only with its name, its first word and its last', async () => {
  const { figures, elements } = await score(HTML, XML, '<doc><para>Oil change</para><para>Open the drain <part>plug</part> slowly</para><para>Wait</para></doc>');
  expect(figures).toMatchObject({ blocks: 75, inlines: 0, elements: 60, leaves: 60, kept: 100 });
  expect(elements[0]).toEqual({ label: 'para', count: 2, precision: 66.67, recall: 100, f1: 80 });
});

test('lost and extra words are counted, and do not move the ends of the elements around them', async () => {
  const { figures } = await score(`<p>Home</p>${HTML}`, XML, XML.replace('<title>', '<title>Home ').replace('Open the', 'the'));
  expect(figures).toMatchObject({ kept: 87.5, extra: 12.5, elements: 100 });
});

test('expected text that the source lacks is not asked for, even where it repeats the text beside it', async () => {
  const indexed = XML.replace('<para>Wait', '<indexterm><primary>Wait</primary></indexterm><para>Wait<indexterm><primary>Wait</primary></indexterm>');
  expect((await score(HTML, indexed, XML)).figures).toMatchObject({ leaves: 100, elements: 100, kept: 100 });
});

test('attributes are compared on right elements, apart from ids and prefixes', async () => {
  const expected = '<doc xmlns:a="urn:x" id="one" a:lang="en"><para role="lead">Wait</para></doc>';
  const actual = '<doc xmlns:b="urn:x" id="two" b:lang="en"><para role="other">Wait</para></doc>';
  expect((await score('<p>Wait</p>', expected, actual)).figures.attributes).toBe(50);
});

test('addresses and code blocks must be exact', async () => {
  const html = '<p>See <a href="https://example.org/">this</a> <img src="pump.png"></p><pre>if a\n  b</pre><pre>c</pre>';
  const expected = '<doc><p>See <link to="https://example.org/">this</link><image file="pump.png"/></p><pre>if a\n  b</pre><pre>c</pre></doc>';
  const actual = expected.replace('pump.png', 'other.png').replace('\n  b', '\nb').replace('c</pre>', 'c \n</pre>');
  expect((await score(html, expected, actual)).figures).toMatchObject({ addresses: 50, verbatim: 50 });
});

test('a failed conversion is wholly wrong', async () => {
  expect((await score(HTML, XML, undefined)).figures).toEqual({ leaves: 0, blocks: 0, inlines: 0, elements: 0, kept: 0, valid: 0 });
});
