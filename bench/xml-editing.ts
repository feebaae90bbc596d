// Times revalidation, quick fixes and completion in a 1 MB DocBook 5 file, over LSP with the built server.
// Needs Debian's docbook5-xml.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Diagnostic, PublishDiagnosticsNotification } from 'vscode-languageserver';
import { parseXml } from '../server/src/document/parse-xml';
import type { XmlElement, XmlNode } from '../server/src/document/xml';
import { Client, emptyFolder } from '../test/lsp/client';
import { corporaFolder } from './measure';
import { markupOf } from './schema-mutations';
import { DOCBOOK5_SCHEMAS, toDocBook5 } from './schema-public';

const SIZE = 1_000_000;
const ROUNDS = 15;
const FILE = 'book.xml';
const ID_ATTRIBUTES = ['id', 'linkend', 'arearefs'];

const corpora = corporaFolder('bench/xml-editing.ts');
const chapter = markupOf(toDocBook5(longChapter()));
console.log(`${(chapter.length / 1e6).toFixed(2)} MB. Median wall time of ${ROUNDS} rounds, in ms.\n`);
console.log('| schema | edit, still valid | edit, with an error | quick fixes | completion |\n|---|---|---|---|---|');
for (const schema of DOCBOOK5_SCHEMAS.slice(0, 3)) console.log(`| ${path.basename(schema)} | ${(await timesWith(schema)).join(' | ')} |`);

async function timesWith(schema: string): Promise<number[]> {
  const client = await Client.start(emptyFolder());
  const errorsAfter = async (action: () => Promise<void>, expected: number) => {
    const published = new Promise<Diagnostic[]>((resolve) => {
      client.connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
        if (uri === client.uri(FILE)) resolve(diagnostics);
      });
    });
    await action();
    const found = await published;
    if (found.length !== expected) throw new Error(`Expected ${expected} errors, and found: ${found.map(({ message }) => message).join('\n')}`);
  };
  const complete = () => {
    return client.connection.sendRequest('textDocument/completion', { textDocument: { uri: client.uri(FILE) }, position: client.range(FILE, '‸ THE END').start });
  };
  const steps = [
    () => errorsAfter(() => client.edit(FILE, 'THE END', 'then THE END'), 0),
    () => errorsAfter(() => client.edit(FILE, 'THE END', 'THE END<listitem><para/></listitem>'), 1),
    () => client.actions(FILE, 'THE END<list‸item>'),
    complete,
  ];
  await errorsAfter(() => client.open(FILE, `<?xml-model href="${pathToFileURL(schema).href}"?>\n${chapter}`), 0);
  const times = steps.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, step] of steps.entries()) {
      const start = performance.now();
      await step();
      times[index].push(performance.now() - start);
    }
    await errorsAfter(() => client.edit(FILE, '<listitem><para/></listitem>', ''), 0);
  }
  await client.stop();
  return times.map((all) => Math.round(all.sort((a, b) => a - b)[ROUNDS >> 1]));
}

/** The corpus's sections, repeated with new ids. */
function longChapter(): XmlElement {
  const folder = path.join(corpora, 'docbook/train');
  const sections = readdirSync(folder).filter((name) => name.endsWith('.xml')).map((name) => parseXml(readFileSync(path.join(folder, name), 'utf8')).root);
  const element = (name: string, ...children: XmlNode[]): XmlElement => ({ name, attributes: {}, children });
  const copies: XmlElement[] = [];
  for (let length = 0; length < SIZE; length += markupOf(copies[copies.length - 1]).length) {
    copies.push(withIdsOf(sections[copies.length % sections.length], copies.length));
  }
  return element('chapter', element('title', 'All'), ...copies, element('section', element('title', 'Last'), element('para', 'Here is THE END')));
}

function withIdsOf({ name, attributes, children }: XmlElement, copy: number): XmlElement {
  const renamed = Object.entries(attributes).map(([key, value]) => [key, ID_ATTRIBUTES.includes(key) ? value.replace(/\S+/g, `$&-${copy}`) : value]);
  return { name, attributes: Object.fromEntries(renamed), children: children.map((child) => (typeof child === 'string' ? child : withIdsOf(child, copy))) };
}
