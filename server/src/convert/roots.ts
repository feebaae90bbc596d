import { basename } from 'node:path';
import { UptagError } from '../document/problem';
import type { ElementType, Schema } from '../schema/model';

/** A root element and the schema that declares it. */
export interface DocumentType {
  schema: Schema;
  type: ElementType;
}

/** Where several schemas declare the root, as DITA's all declare `topic`, the one that is named after it wins. */
export function findDocumentType(schemas: readonly Schema[], root: string): DocumentType | undefined {
  const found = schemas.flatMap((schema) => schema.roots.filter(({ name }) => name === root).map((type) => ({ schema, type })));
  return found.find(({ schema }) => isNamedAfter(schema, root)) ?? found[0];
}

/** Where there are several schemas, as one for each type of DITA topic, the roots that they are named after. */
export function namedRoots(schemas: readonly Schema[]): string[] {
  return schemas.length > 1 ? schemas.flatMap((schema) => schema.roots.map(({ name }) => name).filter((name) => isNamedAfter(schema, name))) : [];
}

function isNamedAfter({ file }: Schema, root: string): boolean {
  return basename(file).startsWith(`${root}.`);
}

export function documentType(schemas: readonly Schema[], root: string): DocumentType {
  const found = findDocumentType(schemas, root);
  if (!found) throw new UptagError('unknown-root', `No schema allows <${root}> as the root.`);
  return found;
}
