import path from 'node:path';
import { UptagError } from '../document/problem';
import { localName } from '../document/xml';
import { loadSchema } from '../schema/load';
import type { ElementType, Schema } from '../schema/model';
import { Files } from './files';

/** The root for a migration that names none and has no examples. Throws, with the likely ones, unless there is only one. */
export function onlyRoot(schemas: readonly Schema[]): string {
  const { certain, likely, others } = rootsOf(schemas);
  if (certain) return certain;
  const choices = (likely.length > 1 ? likely : [...likely, ...others]).slice(0, OFFERED).join(', ');
  const message = `Several elements can be the root, and no example shows which. Name one with --root, or as "root" in uptag.json. Likely: ${choices}.`;
  throw new UptagError('no-root', message, schemas[0].file);
}

/** The elements that may be the root under these schema files, likeliest first. */
export function likelyRoots(folder: string, schemaFiles: readonly string[]): string[] {
  const resolver = new Files().resolver();
  const { likely, others } = rootsOf(schemaFiles.map((file) => loadSchema(path.resolve(folder, file), { resolver })));
  return [...likely, ...others];
}

const OFFERED = 8;
/** What a whole document is commonly called, in the order in which they are offered. */
const WHOLES = ['article', 'book', 'chapter', 'topic', 'document', 'report', 'manual', 'section'];
/** An `all` group has a state for each subset of its children, and the first few states already show them all. */
const STATES_VISITED = 100;

function rootsOf(schemas: readonly Schema[]): { certain?: string; likely: string[]; others: string[] } {
  const surveys = schemas.map(survey);
  const declared = new Set(schemas.flatMap(({ roots }) => roots.map(({ name }) => name)));
  const certain = new Set(surveys.map((each) => each.certain));
  const likely = new Set([...certain, ...WHOLES.filter((name) => declared.has(name)), ...surveys.flatMap(({ tops }) => tops)]);
  const others = new Set(surveys.flatMap(({ outermostFirst }) => outermostFirst).filter((name) => !likely.has(name)));
  return { certain: certain.size === 1 ? [...certain][0] : undefined, likely: [...likely].filter((name) => name !== undefined), others: [...others] };
}

/** A DTD lets any element be the root. It means the one that it is named after, or else the one that nothing holds. */
function survey({ file, roots, types }: Schema): { certain?: string; tops: string[]; outermostFirst: string[] } {
  const children = new Map(types.map((type) => [type, childrenOf(type)]));
  const below = (tops: readonly ElementType[]) => {
    const reached = new Set(tops);
    for (const type of reached) for (const child of children.get(type) ?? []) reached.add(child);
    return reached;
  };
  const held = new Set([...children].flatMap(([type, own]) => [...own].filter((child) => child !== type)));
  const sizes = new Map(roots.filter((type) => !held.has(type)).map((type) => [type, below([type]).size]));
  // Modular schemas declare odd elements that nothing uses.
  const tops = [...sizes].filter(([, size]) => 2 * size > Math.max(...sizes.values())).map(([type]) => type);

  const named = roots.find(({ name }) => localName(name).toLowerCase() === path.parse(file).name.toLowerCase());
  // One that holds itself, as a set of books does, is there to gather other documents.
  const lone = tops.length === 1 && !children.get(tops[0])?.has(tops[0]) ? tops[0] : undefined;
  const certain = roots.length === 1 ? roots[0] : named && !named.mixed ? named : lone;
  const outermostFirst = [...new Set([...(named ? [named] : []), ...below(tops), ...roots])].filter((type) => roots.includes(type));
  outermostFirst.sort((a, b) => Number(a.mixed) - Number(b.mixed));
  return { certain: certain?.name, tops: tops.map(({ name }) => name), outermostFirst: outermostFirst.map(({ name }) => name) };
}

function childrenOf(type: ElementType): Set<ElementType> {
  const children = new Set<ElementType>();
  const states = new Set([type.start]);
  for (const state of states) {
    for (const edge of state.edges) {
      children.add(edge.type);
      if (states.size < STATES_VISITED) states.add(edge.to);
    }
  }
  return children;
}
