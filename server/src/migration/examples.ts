import path from 'node:path';
import type { Problem } from '../document/problem';
import { isSourceFile } from '../read/read';
import { baseName, folded, isFolder, realPath } from './paths';
import { entriesOf, isTargetName } from './sources';

export interface Pair {
  source: string;
  target: string;
}

/** The pairs in a folder and below it. Several sources may share a target, as `pump.docx` and `pump.html` share `pump.xml`. */
export function findPairs(folder: string | undefined, extension?: string): { pairs: Pair[]; problems: Problem[] } {
  const pairs: Pair[] = [];
  const problems: Problem[] = [];
  const lacks = (file: string, partner: string) =>
    problems.push({ code: 'example-without-partner', severity: 'error', file, message: `This example has no partner. Add ${partner}, or remove it.` });

  const visited = new Set<string>();
  const visit = (inner: string): void => {
    if (visited.has(realPath(inner))) return;
    visited.add(realPath(inner));
    const { files, folders } = entriesOf(inner);
    const targets = files.filter((file) => isTargetName(file, extension));
    const byName = new Map(targets.map((file) => [folded(baseName(file)), file]));
    const used = new Set<string>();
    for (const source of files.filter((file) => !isTargetName(file, extension) && isSourceFile(path.basename(file)))) {
      const target = byName.get(folded(path.basename(source))) ?? byName.get(folded(baseName(source)));
      if (target) {
        pairs.push({ source, target });
        used.add(target);
      } else if (!/^(readme|licen[cs]e)$/i.test(baseName(source))) {
        lacks(source, `its converted form as ${baseName(source)}${extension ?? '.xml'}`);
      }
    }
    for (const target of targets.filter((file) => !used.has(file))) {
      const name = baseName(target);
      lacks(target, `the source that it was made from, such as ${name}.html, ${name}.docx or ${name}.source.xml`);
    }
    folders.forEach(visit);
  };
  if (folder && isFolder(folder)) visit(folder);
  return { pairs, problems };
}
