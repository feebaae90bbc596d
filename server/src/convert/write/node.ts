import type { XmlElement, XmlNode } from '../../document/xml';
import type { ElementType } from '../../schema/model';

/** An element of a result, tied to the source. */
export class Node implements XmlElement {
  readonly name: string;
  readonly namespace: string | undefined;
  attributes: Record<string, string> = {};
  /** Children that are not Nodes are foreign markup, which is valid as it is. */
  children: XmlNode[] = [];
  /** Its first and last word, and the last word that was kept before it. -1 if it has none. */
  first = -1;
  last = -1;
  before = -1;
  inline = false;
  /** It stands for its words, and does not hold them. */
  absorbs = false;
  /** For a row or a cell, the last word of the one that it stands for in the source. */
  bound = -1;
  /** The user asked for this inline element. */
  pinned = false;
  /** How many characters of the source's words it was given. */
  owed = 0;
  /** Where its content begins in the file. */
  offset = 0;

  constructor(readonly type: ElementType, public parent: Node | undefined) {
    this.name = type.name;
    this.namespace = type.namespace || undefined;
  }

  parts(): Node[] {
    return this.children.filter((child) => child instanceof Node);
  }

  /** Adds a child, before the given number of its siblings. */
  add(type: ElementType, ahead = 0): Node {
    const child = new Node(type, this);
    if (ahead) this.children.splice(this.children.length - ahead, 0, child);
    else this.children.push(child);
    return child;
  }

  addInline(type: ElementType): Node {
    const child = this.add(type);
    child.inline = true;
    return child;
  }

  addText(text: string): void {
    const last = this.children.length - 1;
    if (last >= 0 && typeof this.children[last] === 'string') this.children[last] += text;
    else if (text) this.children.push(text);
  }

  /** Text of the source, which must reach the file. */
  addWords(text: string): void {
    this.owed += text.length;
    this.addText(text);
  }

  /** An inline element of another type for the same words, with the very same list of children. */
  as(type: ElementType): Node {
    const { first, last, before, children } = this;
    return Object.assign(new Node(type, this.parent), { first, last, before, children, inline: true });
  }

  /** Takes these children in place of its own. */
  setChildren(children: readonly XmlNode[]): void {
    this.children = [];
    for (const child of children) {
      if (child instanceof Node) child.parent = this;
      if (typeof child === 'string') this.addText(child);
      else this.children.push(child);
    }
  }

  keepsSpace(): boolean {
    return (this.attributes['xml:space'] ?? this.type.attributes.get('xml:space')?.preset) === 'preserve';
  }

  /** Itself and all Nodes in it, in document order. */
  descendants(found: Node[] = []): Node[] {
    found.push(this);
    for (const child of this.children) if (child instanceof Node) child.descendants(found);
    return found;
  }
}
