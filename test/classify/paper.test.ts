import { describe, expect, it } from 'vitest';
import { loadLemmatisers } from '../../server/src/classify/lemmas';
import { VIEWS } from '../../server/src/classify/methods';
import { fitSpace } from '../../server/src/classify/space';
import { summaryTree } from '../../server/src/classify/summary-tree';
import { tagAndLemmaTerms } from '../../server/src/classify/weighting';
import { read } from './topics';

const treeOf = async (xml, tags?) => summaryTree(await read(xml, '/item.xml'), tags);
const pathOf = (node) => (node.parent ? `${pathOf(node.parent)}/${node.tag}` : node.tag);
const outline = (tree) => Object.fromEntries(tree.map((node) => [pathOf(node), node.texts.join(' ')]));
const termsOf = async (xml) => tagAndLemmaTerms(await treeOf(xml), (text) => text.split(' '));

describe('the summary tree', () => {
  const xml = '<item><head>a</head><empty/><part><head>b</head><part><head>c</head></part></part><part><head>d</head><aside>e</aside></part></item>';

  it('merges equal paths, drops empty branches and keeps a repeated tag nearest the root', async () => {
    expect(outline(await treeOf(xml))).toEqual({ 'item/head': 'a', 'item/part/head': 'b c d', 'item/part/aside': 'e' });
  });

  it('removes the tags that are not listed, with all that they hold', async () => {
    expect(outline(await treeOf(xml, ['head']))).toEqual({ 'item/head': 'a' });
  });
});

describe('the weighting', () => {
  it('multiplies frequency by log((depth + 1) / level)', async () => {
    const { weights } = await termsOf('<item><head>oil</head><text><line>oil oil</line></text></item>');
    expect([...weights]).toEqual([Math.log(4 / 2), 2 * Math.log(4 / 3)].map(Math.fround));
  });

  it('measures rarity among the documents that have the tag', async () => {
    const documents = await Promise.all(['<a><b>oil</b></a>', '<a><b>gas</b></a>', '<a><c>oil</c></a>'].map(termsOf));
    expect([...fitSpace(documents, VIEWS.paper[0]).rarity]).toEqual([Math.log(2), Math.log(2), 0].map(Math.fround));
  });
});

describe('lemmas', () => {
  const lemmasOf = async (text) => (await loadLemmatisers())(text)(text);

  it('are those of nouns and verbs in English', async () => {
    expect(await lemmasOf('The old engineers quickly replaced the batteries.')).toEqual(['engineer', 'replace', 'battery']);
  });

  it('are stems in another language', async () => {
    expect(await lemmasOf('Die Pumpen und das Ventil werden nicht mit den Ventilen')).toEqual(['pump', 'ventil', 'ventil']);
  });
});
