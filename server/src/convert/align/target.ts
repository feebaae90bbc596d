import { scanWords } from '../../document/words';
import { childElements, localName, type XmlElement } from '../../document/xml';
import type { ContentState, Edge, ElementType } from '../../schema/model';
import { hashWord } from '../features/words';

/** An element of an example's XML. */
export interface TargetNode {
  element: XmlElement;
  type: ElementType;
  parent: TargetNode | undefined;
  children: TargetNode[];
  /** It holds the target's words from `start` up to `end`. */
  start: number;
  end: number;
  /** The first and last word of the source that it holds, or -1 if the source shows nothing of it. */
  first: number;
  last: number;
}

/** Readers give index entries, equations and alternative text apart from the words, so their text could only match by accident. */
const NOT_RUNNING_TEXT = /^(index-?term|index|math|alt|alt-text)$/;

/** An example's XML as typed elements over a row of words. What the schema has no type for is left out. */
export class Target {
  /** In document order. */
  readonly nodes: TargetNode[] = [];
  readonly words: string[] = [];
  readonly keys: number[] = [];
  readonly owners: TargetNode[] = [];
  /** The first word of each text node, and then the count of words. */
  readonly texts: number[] = [];

  constructor(root: XmlElement, type: ElementType) {
    this.add(root, type, undefined);
    this.texts.push(this.words.length);
  }

  private add(element: XmlElement, type: ElementType, parent: TargetNode | undefined): void {
    const node: TargetNode = { element, type, parent, children: [], start: this.words.length, end: 0, first: -1, last: -1 };
    this.nodes.push(node);
    parent?.children.push(node);
    let state = type.start;
    for (const child of NOT_RUNNING_TEXT.test(localName(type.name)) ? [] : element.children) {
      if (typeof child === 'string') {
        if (this.addText(child, node)) state = state.afterText ?? state;
        continue;
      }
      const edge = edgeFor(state, child);
      state = edge?.to ?? state.afterWildcard(child.namespace ?? '', localName(child.name)) ?? state;
      if (edge) this.add(child, edge.type, node);
    }
    node.end = this.words.length;
  }

  private addText(text: string, owner: TargetNode): boolean {
    const before = this.words.length;
    scanWords(text, 0, text.length, (start, end) => {
      this.words.push(text.slice(start, end));
      this.keys.push(hashWord(text, start, end));
      this.owners.push(owner);
    });
    if (this.words.length > before) this.texts.push(before);
    return this.words.length > before;
  }
}

/** RELAX NG may offer several types for one name. The first that takes the element's children is as good as any. */
function edgeFor(state: ContentState, element: XmlElement): Edge | undefined {
  const edges = state.edgesFor(element.name);
  const takesChildren = ({ type }: Edge) =>
    childElements(element).reduce<ContentState | undefined>((inner, child) => inner?.edgesFor(child.name)[0]?.to, type.start)?.accepting;
  return edges.length > 1 ? (edges.find(takesChildren) ?? edges[0]) : edges[0];
}
