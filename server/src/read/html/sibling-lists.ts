import { append, isBlank, type Element, type Node } from './element';

/** Google Docs writes each stretch of one level as a list of its own. This puts the deeper ones into the list before them. */
export function nestSiblingLists(parent: Element): void {
  const open: { list: Element; id: string; level: number }[] = [];
  const children: Node[] = [];
  for (const child of parent.children) {
    const [, id, digit] = (child.tag && /\blst-kix_(\S+)-(\d)\b/.exec(child.attributes.class ?? '')) || [];
    if (child.tag === undefined || id === undefined) {
      if (!isBlank(child)) open.length = 0;
      children.push(child);
      continue;
    }
    const level = Number(digit);
    while (open.length > 0 && open[open.length - 1].level > level) open.pop();
    const last = open.at(-1);
    if (last?.level === level && last.id === id && last.list.tag === child.tag) {
      for (const item of child.children) append(last.list, item);
      continue;
    }
    if (last?.level === level) open.pop();
    if (open.length > 0) append(open[open.length - 1].list, child);
    else children.push(child);
    open.push({ list: child, id, level });
  }
  parent.children = children;
}
