import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createConverter } from '../../../server/src/convert/converter';
import { learn } from '../../../server/src/convert/learn';
import { parseXml } from '../../../server/src/document/parse-xml';
import { readStarters } from '../../../server/src/migration/starters';
import { readSource } from '../../../server/src/read/read';
import { loadSchema } from '../../../server/src/schema/load';
import { validate } from '../../../server/src/schema/validate';

const PAGE = `<h1>Kettle care</h1>
  <p>Scale builds up in <b>hard</b> water, and <i>slowly</i> in soft.</p>
  <h2>Descaling</h2><p>You will need these things:</p>
  <ul><li>vinegar</li><li>a cloth</li></ul>
  <h3>Method</h3><ol><li>Fill the kettle.</li><li>Boil it.</li></ol>
  <h2>Storing</h2><p>Leave the lid open.</p>`;

/** The page as a schema gets it with no examples, on one line and without attributes. */
async function convert(dtd: string, root: string, page = PAGE) {
  const schemas = [loadSchema('/house.dtd', { resolver: { read: () => Buffer.from(dtd) } })];
  const model = await learn({ schemas, examples: [], starters: await readStarters(schemas, [root]), root });
  const source = await readSource({ file: '/page.html', content: page, resolver: { read: () => undefined } });
  const { xml, dropped } = (await createConverter(model, schemas)).convert(source, { name: 'page' });
  expect(await validate(xml, schemas[0])).toEqual([]);
  expect(dropped).toEqual([]);
  return xml.replace(/<\?.*\?>|\n\s*| [\w:-]+="[^"]*"/g, '');
}

/** A DTD with the names of a vocabulary's starters, each holding what it holds there. */
function dtdOf(vocabulary: string, without = /^$/): string {
  const contents = new Map<string, Set<string>>();
  const folder = `server/starters/${vocabulary}`;
  for (const name of readdirSync(folder)) {
    const open: string[] = [];
    for (const [, end, tag, empty, text] of readFileSync(`${folder}/${name}`, 'utf8').matchAll(/<(\/)?([\w-]+)[^>]*?(\/)?>|([^<\s]+)/g)) {
      if (!end) contents.get(open.at(-1)!)?.add(text ? '#PCDATA' : tag);
      if (tag && !contents.has(tag)) contents.set(tag, new Set());
      if (end) open.pop();
      else if (tag && !empty) open.push(tag);
    }
  }
  const declare = ([name, children]: [string, Set<string>]) => {
    const kept = [...children].filter((child) => !without.test(child)).sort();
    return `<!ELEMENT ${name} ${kept.length > 0 ? `(${kept.join(' | ')})*` : 'EMPTY'}>`;
  };
  return [...contents].filter(([name]) => !without.test(name)).map(declare).join('\n');
}

describe('a schema with the elements of a vocabulary', () => {
  test.each([
    ['docbook4', 'chapter', '<section><title>Method</title><orderedlist><listitem><para>Fill the kettle.</para></listitem>'],
    ['dita', 'topic', '<topic><title>Method</title><body><ol><li>Fill the kettle.</li>'],
    ['jats', 'article', '<sec><title>Method</title><list><list-item><p>Fill the kettle.</p></list-item>'],
    ['tei', 'TEI', '<div><head>Method</head><list><item>Fill the kettle.</item>'],
  ])('gets the starters of %s', async (vocabulary, root, expected) => {
    expect(await convert(dtdOf(vocabulary), root)).toContain(expected);
  });

  test('may lack some of them, and use others in their place', async () => {
    const dtd = dtdOf('docbook4', /sidebar|example|footnote|variablelist|screen/).replaceAll(/\bsection\b/g, 'sect1');
    expect(await convert(dtd, 'article')).toContain('<sect1><title>Storing</title><para>Leave the lid open.</para></sect1></article>');
  });
});

describe('any other schema', () => {
  test('is matched by the names of its elements', async () => {
    const dtd = `<!ELEMENT bericht (kopf, rumpf)> <!ELEMENT kopf (titel)> <!ELEMENT rumpf ((absatz | bulletList | numberedList)*, abschnitt*)>
      <!ELEMENT abschnitt (titel, (absatz | bulletList | numberedList)*, abschnitt*)> <!ELEMENT titel (#PCDATA)>
      <!ELEMENT absatz (#PCDATA | fett | kursiv)*> <!ELEMENT fett (#PCDATA)> <!ELEMENT kursiv (#PCDATA)>
      <!ELEMENT bulletList (listItem+)> <!ELEMENT numberedList (listItem+)> <!ELEMENT listItem (#PCDATA)>`;
    expect(await convert(dtd, 'bericht')).toBe(
      '<bericht><kopf><titel>Kettle care</titel></kopf><rumpf><absatz>Scale builds up in <fett>hard</fett> water, and <kursiv>slowly</kursiv> in soft.</absatz>' +
        '<abschnitt><titel>Descaling</titel><absatz>You will need these things:</absatz><bulletList><listItem>vinegar</listItem><listItem>a cloth</listItem></bulletList>' +
        '<abschnitt><titel>Method</titel><numberedList><listItem>Fill the kettle.</listItem><listItem>Boil it.</listItem></numberedList></abschnitt></abschnitt>' +
        '<abschnitt><titel>Storing</titel><absatz>Leave the lid open.</absatz></abschnitt></rumpf></bericht>',
    );
  });

  test('is matched by its content models where the names say nothing', async () => {
    const dtd = `<!ELEMENT asiakirja (nimi, (kappale | luettelo)*, luku*)> <!ELEMENT luku (nimi, (kappale | luettelo)*, luku*)>
      <!ELEMENT nimi (#PCDATA)> <!ELEMENT kappale (#PCDATA)> <!ELEMENT luettelo (kohta+)> <!ELEMENT kohta (#PCDATA)>`;
    expect(await convert(dtd, 'asiakirja')).toContain(
      '<luku><nimi>Descaling</nimi><kappale>You will need these things:</kappale><luettelo><kohta>vinegar</kohta><kohta>a cloth</kohta></luettelo><luku><nimi>Method</nimi>',
    );
  });

  test('keeps every word, however little it can express', async () => {
    const xml = await convert('<!ELEMENT memo (line+)> <!ELEMENT line (#PCDATA)>', 'memo', `${PAGE}<table><tr><th>Water</th><th>Weeks</th></tr><tr><td>hard</td><td>4</td></tr></table>`);
    expect(xml).toMatch(/<line>Kettle care<\/line>.*<line>Leave the lid open\.<\/line>.*Weeks/);
  });
});

describe('a schema that requires what the source lacks', () => {
  const BLOCKS = `<!ENTITY % blocks "(para | list | table)*"> <!ELEMENT title (#PCDATA)> <!ELEMENT author (#PCDATA)> <!ELEMENT para (#PCDATA)>
    <!ELEMENT list (item+)> <!ELEMENT item (para | list)+> <!ELEMENT table (row+)> <!ELEMENT row (cell+)> <!ELEMENT cell (#PCDATA)>`;
  const PLAIN = `${BLOCKS} <!ELEMENT report (title, author, %blocks;, section*)> <!ELEMENT section (title, %blocks;, section*)>`;
  const WRAPPED = `${BLOCKS} <!ELEMENT report (front, section+)> <!ELEMENT front (title, author+)> <!ELEMENT section (title, %blocks;)>`;
  const TABLE = '<table border="1"><tr><td>Part<td>Count<tr><td>Seal<td>2</table>';

  test.each([PLAIN, WRAPPED])('leaves it empty, and takes no other text for it (%#)', async (dtd) => {
    expect(await convert(dtd, 'report', TABLE)).toMatch(/<title\/><author\/>.*<table><row><cell>Part<\/cell><cell>Count<\/cell><\/row>/);
    expect(await convert(dtd, 'report')).toMatch(/<title>Kettle care<\/title><author\/>.*<para>Scale builds up/);
  });

  test('gets by with an element that can never be completed', async () => {
    expect(await convert(`${BLOCKS} <!ELEMENT report (title, section*, author*)> <!ELEMENT section (title, section, para*)>`, 'report')).toContain('Leave the lid open.');
  });

  test('makes sections of all levels where sections do not nest', async () => {
    expect(await convert(WRAPPED, 'report')).toContain('</section><section><title>Method</title>');
  });

  test('keeps a heading of two lines whole, and the text after a nested list in its item', async () => {
    const xml = await convert(PLAIN, 'report', '<h1>Kettle care<br>at home</h1><h2>Method</h2><ul><li>Fill it:<ul><li>with water</ul>Then wait.<li>Boil it.</ul>');
    expect(xml).toMatch(/^<report><title>Kettle care\s*at home<\/title>/);
    expect(xml).toContain('</list><para>Then wait.</para></item>');
  });
});

test('with a schema for each type, one example does not make every source its type', async () => {
  const dtd = Buffer.from(dtdOf('dita'));
  const schemas = ['task', 'concept'].map((type) => loadSchema(`/${type}.dtd`, { resolver: { read: () => dtd } }));
  const read = (content) => readSource({ file: '/page.html', content, resolver: { read: () => undefined } });
  const example = {
    file: 'example.xml',
    source: await read('<h1>About kettles</h1><p>A kettle is a pot with a spout, in which water is heated.</p><p>Most are electric.</p>'),
    target: parseXml('<concept><title>About kettles</title><conbody><p>A kettle is a pot with a spout, in which water is heated.</p><p>Most are electric.</p></conbody></concept>').root,
  };
  const steps = await read('<h1>Descale the Kettle</h1><div><p>To descale the kettle:</p><ol><li>Open the lid.<li>Put in the vinegar.<li>Close the lid.</ol></div>');
  const rootWith = async (examples) => {
    const model = await learn({ schemas, examples, starters: await readStarters(schemas, ['concept']) });
    return (await createConverter(model, schemas)).convert(steps, { name: 'page' }).root.name;
  };
  expect(await rootWith([example])).toBe('task');
  expect(await rootWith(Array(12).fill(example))).toBe('concept');
});
