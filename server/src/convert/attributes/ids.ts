import type { AttributeType, ElementType } from '../../schema/model';
import { lettersOf } from '../features/leaf';
import type { Node } from '../write/node';
import type { Tree } from '../write/tree';
import type { AttributeModel } from './model';

/** An anchor names an element that began at most this many leaves before it, as one in a caption names the figure. */
const NEAR_LEAVES = 4;
const UNKNOWN_RATE = 0.1;

const idAttributes = new WeakMap<ElementType, AttributeType | undefined>();

export function idAttribute(type: ElementType): AttributeType | undefined {
  if (!idAttributes.has(type)) idAttributes.set(type, [...type.attributes.values()].find(({ value }) => value.kind === 'id') ?? type.attributes.get('id'));
  return idAttributes.get(type);
}

/** Turns the source's anchors into legal and unique ids, each on the element that it most likely names. */
export class Ids {
  private readonly used = new Set<string>();
  private readonly suffixes = new Map<string, number>();
  private readonly named = new Map<string, Node>();
  /** Anchors that are not worth an id until something links to them. */
  private readonly idle = new Map<string, Node>();

  constructor(private readonly tree: Tree, private readonly model: AttributeModel, private readonly documentName: string) {
    const { source, words } = tree.reading;
    let word = 0;
    source.leaves.forEach(({ anchors = [] }, leaf) => {
      for (const { name, offset } of anchors) {
        const own = Math.min(words.at(leaf, offset), Math.max(words.first[leaf], words.first[leaf + 1] - 1));
        for (word = tree.holders[own] ? own : Math.max(word, own); word < words.count && !tree.holders[word]; ) word++;
        const node = this.named.has(name) ? undefined : this.likeliest(word);
        if (!node) continue;
        // Word's own bookmarks begin with an underscore.
        if (name.startsWith('_') || model.idleAnchors.has(lettersOf(name))) this.idle.set(name, node);
        else this.name(name, node);
      }
    });
  }

  /** The element that an anchor names, which then has an id. */
  target(anchor: string): Node | undefined {
    const idle = this.idle.get(anchor);
    if (idle && !this.named.has(anchor)) this.name(anchor, idle);
    return this.named.get(anchor);
  }

  ensure(node: Node, wanted = node.parent ? node.name : this.documentName): string {
    const { name } = idAttribute(node.type) as AttributeType;
    return (node.attributes[name] ??= this.unique(wanted));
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

  private likeliest(word: number): Node | undefined {
    const { words } = this.tree.reading;
    let best: Node | undefined;
    let most = 0;
    let nearness = 1;
    for (let node: Node | undefined = this.tree.holders[word] ?? this.tree.root; node; node = node.parent) {
      if (best && words.leaf[node.first] < words.leaf[word] - NEAR_LEAVES) break;
      if (words.leaf[node.first] < words.leaf[word]) nearness /= 3;
      const score = idAttribute(node.type) ? ((this.model.idRates.get(node.name) ?? UNKNOWN_RATE) + 0.01) * nearness * (hasId(node) ? 0.02 : 1) : -1;
      if (score >= most) [best, most] = [node, score];
    }
    return best;
  }

  private unique(wanted: string): string {
    const plain = wanted.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[^\w.-]+/g, '-').replace(/^-+|-+$/g, '');
    const legal = /^[A-Za-z_]/.test(plain) ? plain : `id${plain && '-'}${plain}`;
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
