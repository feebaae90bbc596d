import type { XmlNode } from '../../document/xml';
import { addressIn, kindOfLink } from '../attributes/addresses';
import type { Ids } from '../attributes/ids';
import type { Links } from '../attributes/links';
import { linkIn } from '../attributes/offers';
import type { Hypothesis } from '../decode/hypothesis';
import { type Frame, Outcome, push } from '../decode/frame';
import type { WordPins } from '../decode/word-pins';
import type { Reading } from '../features/reading';
import { canHold } from './complete';
import { Node } from './node';
import type { Tree } from './tree';

/** A link is a fact of the source and no guess. One that was read as plain text gets its element, unless examples or pins say otherwise. */
export function restoreLinks(reading: Reading, events: Hypothesis[], links: Links, pins: WordPins): Hypothesis[] {
  const { words, source } = reading;
  const restored: Hypothesis[] = [];
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    restored.push(event);
    if (event.outcome !== Outcome.Text) continue;
    const leaf = words.leaf[event.word];
    const { runs } = source.leaves[leaf];
    if (!reading.facts[leaf].hasLinks) continue;
    const end = () => Math.min(events.at(index + 1)?.word ?? Infinity, words.first[leaf + 1]);
    for (let run = words.run[event.word]; run <= words.run[end() - 1]; run++) {
      const { link, start } = runs[run];
      if (link === undefined || !isDue(reading, link, links) || holdsLink(reading, event.frame, link, links)) continue;
      const from = Math.max(event.word, words.at(leaf, start));
      const isLinked = (word: number) => words.leaf[word] === leaf && words.runOf(word).link === link && !pins.words.has(word);
      let to = from;
      for (; isLinked(to); to++) {
        if (to === end() && !goesOn(event, events[index + 1])) break;
        if (to === end()) index++;
      }
      if (to === from) continue;
      run = words.run[to - 1];
      if (event.frame.inline && addressIn(words.text(from, to - 1)) === link) continue;
      const edge = links.elementFor(event.frame.state, link);
      const isMisread = from === event.word && to === end() && (!edge || !runs[run].style.flags);
      const around = isMisread ? linkAround(reading, event, events.at(index + 1), link, links) : event;
      if (around !== event) restored[restored.length - 1] = around;
      if (!edge || around !== event) continue;
      const frame = push(event.frame, edge.type, edge.to, from, true);
      if (from === event.word) restored[restored.length - 1] = { ...event, frame, opens: event.opens + 1 };
      else restored.push(certain(event, from, frame, 1));
      if (to < end()) restored.push(certain(event, to, event.frame, 0));
    }
  }
  return restored;
}

/** Whether the next event only adds text to the same element. */
function goesOn({ frame }: Hypothesis, next: Hypothesis): boolean {
  return next.outcome === Outcome.Text && next.opens === 0 && next.frame.depth === frame.depth;
}

/** For an inline element that is just the link's text, and can hold no link or has only the link to go by. It stays, inside the link, if the text is formatted. */
function linkAround({ words }: Reading, event: Hypothesis, next: Hypothesis | undefined, link: string, links: Links): Hypothesis {
  const { word, frame, opens } = event;
  const endsHere = !next || (next.outcome !== Outcome.Dropped && next.frame.depth - next.opens < frame.depth);
  const edge = frame.inline && frame.parent && opens > 0 && endsHere ? links.elementFor(frame.parent.state, link) : undefined;
  if (!edge) return event;
  const outer = push(frame.parent as Frame, edge.type, edge.to, word, true);
  const inner = words.runOf(word).style.flags ? outer.state.edgesFor(frame.type.name).at(0) : undefined;
  return inner ? { ...event, frame: push(outer, inner.type, inner.to, word, true), opens: opens + 1 } : { ...event, frame: outer };
}

/** Turns links that lead nowhere into text, and gives those in the wrong element for their address the right one. */
export function repairLinks(tree: Tree, links: Links, ids: Ids): void {
  const { words } = tree.reading;
  const repair = (parent: Node) => {
    let changes: Map<XmlNode, XmlNode[]> | undefined;
    for (const node of parent.children) {
      if (!(node instanceof Node)) continue;
      repair(node);
      if (node.first < 0 || !(node.inline || node.absorbs) || !links.isLink(node.type) || (node.absorbs && words.runOf(node.first).object)) continue;
      const content = replacement(tree, node, links, ids);
      if (content) (changes ??= new Map()).set(node, content);
    }
    if (changes) tree.replace(parent, changes);
  };
  repair(tree.root);
}

/** Puts a link around each image that has one in the source, where the image stands in running text and the link can hold it. */
export function linkImages({ reading, holders }: Tree, links: Links, ids: Ids): void {
  reading.source.leaves.forEach(({ runs }, leaf) => {
    for (const { object, link, start } of reading.facts[leaf].hasLinks ? runs : []) {
      if (object?.kind !== 'image' || link === undefined || !isDue(reading, link, links) || (link.startsWith('#') && !ids.element(link.slice(1)))) continue;
      let node = holders[reading.words.at(leaf, start)];
      while (node?.parent && !node.parent.type.mixed && node.parent.first === node.parent.last) node = node.parent;
      if (node?.parent && !isInLink(node.parent, links)) wrapInLink(node, node.parent, link, links);
    }
  });
}

function isInLink(node: Node | undefined, links: Links): boolean {
  return node !== undefined && node.inline && (links.isLink(node.type) || isInLink(node.parent, links));
}

function wrapInLink(node: Node, parent: Node, link: string, links: Links): void {
  const type = links.elementFor(parent.type.start, link)?.type;
  if (!type || !canHold(type, [node])) return;
  const wrapper = node.as(type);
  wrapper.setChildren([node]);
  parent.children[parent.children.indexOf(node)] = wrapper;
}

function replacement({ reading }: Tree, node: Node, links: Links, ids: Ids): XmlNode[] | undefined {
  const { words } = reading;
  const link = linkIn(reading, node);
  const text = () => words.text(node.first, Math.min(node.last, words.first[words.leaf[node.first] + 1] - 1));
  if (link === undefined) {
    if (node.pinned || !links.needsLink(node.type) || addressIn(text())) return undefined;
  } else if (!link.startsWith('#') || ids.element(link.slice(1))) {
    const fits = links.attributesFor(node.type, link).length > 0;
    if (fits && (node.pinned || node.absorbs || links.isUsual(node.type, link))) return undefined;
    const type = links.elementFor((node.parent as Node).type.start, link)?.type;
    if (type && type !== node.type && !node.absorbs && canHold(type, node.children)) return [node.as(type)];
    if (fits || !links.needsAddress(node.type)) return undefined;
  }
  return node.absorbs ? [text()] : node.children;
}

/** Whether a result should keep the link, as far as the examples tell. */
export function isDue({ anchors }: Reading, link: string, { model }: Links): boolean {
  return link !== '' && !model.links.optional.has(kindOfLink(link)) && (!link.startsWith('#') || anchors.has(link.slice(1)));
}

function holdsLink({ words }: Reading, top: Frame, link: string, links: Links): boolean {
  let frame = top;
  while (frame.inline && frame.parent && !links.isLink(frame.type)) frame = frame.parent;
  return links.isLink(frame.type) && (frame.inline || links.needsAddress(frame.type) || words.runOf(frame.word).link === link);
}

function certain(event: Hypothesis, word: number, frame: Frame, opens: number): Hypothesis {
  return { ...event, word, frame, opens, blockSurprise: 0, inlineSurprise: 0, pinnedBlock: false, pinnedSpan: false, rivals: undefined, defied: false };
}
