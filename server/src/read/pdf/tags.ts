import type { PdfPage } from './engine';
import type { Tag } from './model';

/** What the structure tree (ISO 32000-1, 14.7) says of one page, by the id of the marked content. */
export interface PageTags {
  blocks: Map<number, Tag>;
  descriptions: Map<number, string>;
}

interface StructureNode {
  role?: string;
  children?: StructureNode[];
  alt?: string;
  id?: string;
}

const BLOCK = /^(P|H\d?|Title|LI|TOCI|Caption|Note|FENote|BibEntry)$/;

export async function readTags(page: PdfPage): Promise<PageTags> {
  const tags: PageTags = { blocks: new Map(), descriptions: new Map() };
  const visit = (node: StructureNode, outer: Tag | undefined, outerAlt: string | undefined, cell: Tag['cell']): void => {
    const { role = '', alt = outerAlt } = node;
    const id = /_mc(\d+)$/.exec(node.id ?? '')?.[1];
    if (id && outer) tags.blocks.set(Number(id), outer);
    if (id && alt) tags.descriptions.set(Number(id), alt);
    if (role === 'Table' && !cell) return visitTable(node);
    // An item's label and its first paragraph are one block, which the layout tells from the item's other paragraphs.
    const tag = BLOCK.test(role) && !(role === 'P' && /^(LI|TOCI|Note|FENote)$/.test(outer?.role ?? '')) ? { role, cell } : outer;
    for (const child of node.children ?? []) visit(child, tag, alt, cell);
  };
  const visitTable = (table: StructureNode): void => {
    const parts = (table.children ?? []).flatMap((part) => (/^T(Head|Body|Foot)$/.test(part.role ?? '') ? (part.children ?? []) : part));
    const rows: number[] = [];
    for (const part of parts) {
      if (part.role !== 'TR') {
        visit(part, undefined, undefined, undefined);
        continue;
      }
      const cells = (part.children ?? []).filter(({ role }) => role === 'TD' || role === 'TH');
      const row = rows.push(cells.length) - 1;
      cells.forEach((node, column) => {
        const cell = { rows, row, column, header: node.role === 'TH' };
        visit(node, { role: 'TD', cell }, undefined, cell);
      });
    }
  };
  // A broken tree costs only the hints that it would have given.
  const root = await page.getStructTree().catch(() => null);
  if (root) visit(root as StructureNode, undefined, undefined, undefined);
  return tags;
}
