import type { Element, Node } from './element';

/** Follows Word's fields through the conditional comments that hold their instructions. Their results are ordinary text. */
export class PageFields {
  private readonly open: { instruction: string; inResult: boolean }[] = [];
  /** Where the text at hand points to, if it is the result of a cross-reference. */
  link: string | undefined;

  constructor(private readonly onIndexEntry: (levels: string[]) => void) {}

  read(comment: Element): void {
    comment.children.forEach((child) => this.follow(child));
    this.link = this.open.map((field) => (field.inResult ? crossReference(field.instruction) : undefined)).findLast(Boolean);
  }

  private follow(node: Node): void {
    const field = this.open.at(-1);
    if (node.tag === undefined) {
      if (field && !field.inResult) field.instruction += node.text;
      return;
    }
    const mark = /field-(begin|separator|end)/.exec(node.attributes.style ?? '')?.[1];
    if (mark === 'begin') this.open.push({ instruction: '', inResult: false });
    if (mark === 'separator' && field) field.inResult = true;
    if (mark === 'end') {
      const entry = /^\s*XE\s+["“]([^"”]*)/.exec(this.open.pop()?.instruction ?? '')?.[1];
      if (entry) this.onIndexEntry(entry.split(/(?<!\\):/).map((level) => level.replaceAll('\\:', ':').replace(/\s+/g, ' ').trim()));
    }
    node.children.forEach((child) => this.follow(child));
  }
}

export function crossReference(instruction: string): string | undefined {
  const bookmark = /^[\s"]*(?:PAGE|NOTE)?REF\s+([^\s"\\]+)/.exec(instruction)?.[1];
  return bookmark && `#${bookmark}`;
}
