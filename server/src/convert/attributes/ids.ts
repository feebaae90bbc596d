import type { AttributeType, ElementType } from '../../schema/model';
import type { TargetNode } from '../align/target';
import { lettersOf } from '../features/leaf';
import type { Node } from '../write/node';
import type { Tree } from '../write/tree';
import { linksOf } from './links';
import type { AttributeModel } from './model';

/** An anchor names an element that began at most this many leaves before it, as one in a caption names the figure. */
const NEAR_LEAVES = 4;
const UNKNOWN_RATE = 0.1;
const TITLE_WORDS = 6;
/** Letters outside these are not names in XML 1.0 before its fifth edition, which is what XSD validators follow. */
const NOT_IN_NAME = /[^\w.\-À-ÖØ-öø-ıĴ-ľŁ-ňŊ-žΆΈ-ΊΌΎ-ΡΣ-ώЁ-ЌЎ-яё-ќўџ\u05d0-\u05ea\u0621-\u063a\u0641-\u064aぁ-ゔァ-ヺ一-龥가-힣]+/g;

const idAttributes = new WeakMap<ElementType, AttributeType | undefined>();

export function idAttribute(type: ElementType): AttributeType | undefined {
  if (!idAttributes.has(type)) {
    const named = type.attributes.get('id');
    idAttributes.set(type, [...type.attributes.values()].find(({ value }) => value.kind === 'id') ?? (named?.value.accepts('any-name') ? named : undefined));
  }
  return idAttributes.get(type);
}

export function idOf({ element, type }: TargetNode): string | undefined {
  return element.attributes[idAttribute(type)?.name ?? ''];
}

/** Turns the source's anchors into legal and unique ids, each on the element that it most likely names. */
export class Ids {
  private readonly used = new Set<string>();
  private readonly suffixes = new Map<string, number>();
  private readonly named = new Map<string, Node>();
  /** Anchors that are not worth an id until something links to them. */
  private readonly idle = new Map<string, Node>();

  constructor(private readonly tree: Tree, private readonly model: AttributeModel, private readonly documentName: string) {
    const { source, words, facts } = tree.reading;
    let word = 0;
    source.leaves.forEach(({ anchors }, leaf) => {
      if (!anchors) return;
      for (const { name, offset } of anchors) {
        const own = Math.min(words.at(leaf, offset), Math.max(words.first[leaf], words.first[leaf + 1] - 1));
        for (word = tree.holders[own] ? own : Math.max(word, own); word < words.count && !tree.holders[word]; ) word++;
        const node = this.element(name) ? undefined : this.likeliest(word);
        if (!node) continue;
        // Word's own bookmarks begin with an underscore, and those in a note only served its mark.
        if (name.startsWith('_') || facts[leaf].box.note || model.idleAnchors.has(lettersOf(name))) this.idle.set(name, node);
        else this.name(name, node);
      }
    });
  }

  /** The element that an anchor names, if any can have an id. */
  element(anchor: string): Node | undefined {
    return this.named.get(anchor) ?? this.idle.get(anchor);
  }

  /** The same, which then has its id. */
  target(anchor: string): Node | undefined {
    const node = this.element(anchor);
    if (node && !this.named.has(anchor)) this.name(anchor, node);
    return node;
  }

  ensure(node: Node, wanted?: string): string {
    const { name } = idAttribute(node.type) as AttributeType;
    return (node.attributes[name] ??= this.unique(wanted ?? this.ownName(node)));
  }

  /** The value of an IDREF to the element, or to the nearest around it that one can refer to. */
  reference(node: Node): string {
    return this.ensure(scopeOf(node) ?? node);
  }

  /** What follows `#` in a link to the element. An id that is not of type ID is known only within its scope, as in a DITA topic. */
  fragment(node: Node): string {
    const scope = scopeOf(node);
    return scope ? `${this.ensure(scope)}/${this.ensure(node)}` : this.ensure(node);
  }

  /** For each anchor. One that has no id of its own leads to the nearest element around it that has. */
  fragments(): Map<string, string> {
    const fragments = new Map<string, string>();
    for (const [anchor, node] of [...this.idle, ...this.named]) {
      let holder: Node | undefined = node;
      while (holder && !hasId(holder)) holder = holder.parent;
      fragments.set(anchor, holder ? this.fragment(holder) : '');
    }
    return fragments;
  }

  private name(anchor: string, node: Node): void {
    const scope = scopeOf(node);
    const prefix = scope && hasId(scope) ? `${this.ensure(scope)}__` : '';
    this.ensure(node, anchor.startsWith(prefix) ? anchor.slice(prefix.length) : anchor);
    this.named.set(anchor, node);
  }

  /** An id that is made from a heading stays the same when other parts come and go. */
  private ownName({ parent, first, name }: Node): string {
    const { words, facts } = this.tree.reading;
    if (!parent) return this.documentName;
    const leaf = words.leaf[first];
    if (!facts[leaf]?.level) return name;
    const title = words.text(first, Math.min(first + TITLE_WORDS, words.first[leaf + 1]) - 1).toLowerCase().replace(/[.-]/g, ' ');
    return /^\p{L}/u.test(title) ? title : `${name} ${title}`;
  }

  private likeliest(word: number): Node | undefined {
    const { words, facts } = this.tree.reading;
    const leaf = words.leaf[word];
    let best: Node | undefined;
    let most = 0;
    let nearness = 1;
    for (let node: Node | undefined = this.tree.holders[word] ?? this.tree.root; node; node = node.parent) {
      const begins = words.leaf[node.first];
      // Only an anchor in a heading names a whole section, or the document.
      if (best && (begins < leaf - NEAR_LEAVES || (!facts[leaf]?.level && (facts[begins]?.level || !node.parent)))) break;
      if (begins < leaf) nearness /= 3;
      if (!idAttribute(node.type) || this.mayTurnToText(node)) continue;
      const score = ((this.model.idRates.get(node.name) ?? UNKNOWN_RATE) + 0.01) * nearness * (hasId(node) ? 0.02 : 1);
      if (score >= most) [best, most] = [node, score];
    }
    return best;
  }

  /** A link that leads nowhere is taken out, and its id would go with it. */
  private mayTurnToText({ type, inline, absorbs, first }: Node): boolean {
    return (inline || absorbs) && linksOf(this.model).isLink(type) && !this.tree.reading.words.runOf(first).object;
  }

  private unique(wanted: string): string {
    const plain = wanted.normalize().replace(NOT_IN_NAME, '-').replace(/^-+|-+$/g, '');
    const legal = /^[^\d.]/.test(plain) ? plain : `id${plain && '-'}${plain}`;
    let id = legal;
    let suffix = this.suffixes.get(legal) ?? 1;
    while (this.used.has(id)) id = `${legal}-${++suffix}`;
    this.suffixes.set(legal, suffix);
    this.used.add(id);
    return id;
  }
}

function hasId({ type, attributes }: Node): boolean {
  return (idAttribute(type)?.name ?? '') in attributes;
}

function scopeOf(node: Node): Node | undefined {
  let scope: Node | undefined = node;
  while (scope && idAttribute(scope.type)?.value.kind !== 'id') scope = scope.parent;
  return scope === node ? undefined : scope;
}
