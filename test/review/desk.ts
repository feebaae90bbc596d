import { createConverter } from '../../server/src/convert/converter';
import { learn } from '../../server/src/convert/learn';
import { readStarters } from '../../server/src/migration/starters';
import { readSource } from '../../server/src/read/read';
import { type Action, perform } from '../../server/src/review/actions';
import { assess } from '../../server/src/review/doubt';
import { applyChange, type Change, History, type Stored } from '../../server/src/review/history';
import { settle } from '../../server/src/review/settle';
import { loadSchema } from '../../server/src/schema/load';

const DTD = `
  <!ENTITY % text "(#PCDATA | bold | italic | code | key | product)*">
  <!ENTITY % block "para | note | motto | list">
  <!ELEMENT guide (title, (%block;)*, section*)>
  <!ELEMENT section (title, (%block;)*, section*)>
  <!ELEMENT title %text;> <!ELEMENT para %text;> <!ELEMENT motto %text;>
  <!ELEMENT note (para+)> <!ELEMENT list (item+)> <!ELEMENT item (para+, list?)>
  <!ELEMENT bold %text;> <!ELEMENT italic %text;> <!ELEMENT code (#PCDATA)> <!ELEMENT key (#PCDATA)> <!ELEMENT product (#PCDATA)>`;

export const schemas = [loadSchema('/guide.dtd', { resolver: { read: () => Buffer.from(DTD) } })];
export const lessons = { schemas, examples: [], starters: await readStarters(schemas, ['guide']), root: 'guide' };
const untaught = await createConverter(await learn(lessons), schemas);

export function read(html: string) {
  return readSource({ file: '/source.html', content: html, resolver: { read: () => undefined } });
}

export function paragraphs(...texts: string[]) {
  return read(texts.map((text) => `<p>${text}</p>`).join('\n'));
}

/** A source under review, as an editor holds it. */
export async function open(html: string, converter = untaught) {
  const source = await read(html);
  const history = new History();
  const apply = (change?: Change) => (desk.stored = applyChange(desk.stored, change!));
  const desk = {
    source,
    stored: { decisions: [], rules: [] } as Stored,
    get settled() {
      return settle(source, desk.stored.decisions, desk.stored.rules);
    },
    get conversion() {
      return converter.convert(source, { name: 'source', pins: desk.settled.pins });
    },
    get assessment() {
      return assess(source, desk.conversion, desk.settled.pins);
    },
    /** What the root holds, on one line. */
    get xml() {
      return desk.conversion.xml.replace(/\n\s*/g, '').replace(/^.*?<guide>|<\/guide>$/g, '');
    },
    /** The first leaf with these words. */
    at(words: string) {
      return { leaf: source.leaves.findIndex(({ text }) => text.includes(words)) };
    },
    selecting(words: string) {
      const { leaf } = desk.at(words);
      const start = source.leaves[leaf].text.indexOf(words);
      return { leaf, span: { start, end: start + words.length } };
    },
    act(action: Action) {
      const change = perform({ source, conversion: desk.conversion, ...desk.stored }, action);
      history.record(change);
      apply(change);
    },
    /** Picks from the list that the editor offers. */
    change(words: string, path: string, opens: number) {
      const { leaf } = desk.at(words);
      const placement = desk.conversion.placements(leaf).find((other) => other.path.join('/') === path && other.opens === opens)!;
      desk.act({ kind: 'change', leaf, placement });
    },
    undo: () => apply(history.undo()),
    redo: () => apply(history.redo()),
  };
  return desk;
}

/** The converter that has learned from the decisions and rules on these desks. */
export async function taughtBy(...desks: Awaited<ReturnType<typeof open>>[]) {
  const reviewed = desks.map(({ source, settled }) => ({ source, pins: settled.pins }));
  return createConverter(await learn({ ...lessons, reviewed }), schemas);
}
