import { escapeAttribute, type XmlElement } from '../document/xml';
import { NAME, NAME_TOKEN } from './datatypes/names';

export interface Occurrence {
  element: XmlElement;
  /** The number of the example that holds it. */
  document: number;
}

interface Use {
  value: string;
  document: number;
}

/** The evidence that a constraint needs. One that is wrong would forbid a right result, so these are cautious. */
const MIN_USES_TO_REQUIRE = 5;
const MIN_REFERENCES = 3;
const MIN_USES_PER_CHOICE = 5;
const MIN_DOCUMENTS_TO_ENUMERATE = 3;
const MAX_CHOICES = 6;

/** For each element name, the lines of its attribute list. */
export function inferAttributes(occurrences: Map<string, Occurrence[]>): Map<string, string[]> {
  const uses = new Map([...occurrences].map(([name, all]) => [name, usesByAttribute(all)]));
  const { ids, idUses } = findIds([...uses.values()]);
  const lists = new Map<string, string[]>();
  for (const [element, attributes] of uses) {
    const lines = [...attributes].map(([name, all]) => {
      if (name === 'xmlns' || name.startsWith('xmlns:')) return `${name} CDATA ${namespaceDefault(all)}`;
      const required = all.length >= MIN_USES_TO_REQUIRE && all.length === occurrences.get(element)?.length;
      return `${name} ${idUses.has(all) ? 'ID' : typeOf(name, all, ids)} ${required ? '#REQUIRED' : '#IMPLIED'}`;
    });
    lists.set(element, lines);
  }
  return lists;
}

function usesByAttribute(all: Occurrence[]): Map<string, Use[]> {
  const byName = new Map<string, Use[]>();
  for (const { element, document } of all) {
    for (const [name, value] of Object.entries(element.attributes)) {
      const uses = byName.get(name) ?? [];
      byName.set(name, uses);
      uses.push({ value, document });
    }
  }
  return byName;
}

/** An element's `xml:id` or `id` is an ID if its values are names that no other ID of the same document has. */
function findIds(elements: Map<string, Use[]>[]): { ids: Set<string>; idUses: Set<Use[]> } {
  const ids = new Set<string>();
  const idUses = new Set<Use[]>();
  const candidates = [
    ...elements.map((attributes) => attributes.get('xml:id')),
    ...elements.map((attributes) => (attributes.has('xml:id') ? undefined : (attributes.get('id') ?? attributes.get('ID')))),
  ];
  for (const all of candidates) {
    if (!all) continue;
    const keys = new Set(all.map(({ value, document }) => `${document} ${value}`));
    if (keys.size < all.length || [...keys].some((key) => ids.has(key)) || !all.every(({ value }) => NAME.test(value))) continue;
    for (const key of keys) ids.add(key);
    idUses.add(all);
  }
  return { ids, idUses };
}

function typeOf(name: string, all: Use[], ids: Set<string>): string {
  const resolve = all.every(({ value, document }) => value.split(' ').every((id) => ids.has(`${document} ${id}`)));
  if (resolve && all.length >= MIN_REFERENCES) return all.some(({ value }) => value.includes(' ')) ? 'IDREFS' : 'IDREF';

  const counts = new Map<string, number>();
  for (const { value } of all) counts.set(value, (counts.get(value) ?? 0) + 1);
  const values = [...counts.keys()].sort();
  if (name === 'xml:space' && values.every((value) => value === 'default' || value === 'preserve')) return '(default | preserve)';
  const closed =
    values.length > 1 &&
    values.length <= MAX_CHOICES &&
    new Set(all.map((use) => use.document)).size >= MIN_DOCUMENTS_TO_ENUMERATE &&
    [...counts].every(([value, count]) => count >= MIN_USES_PER_CHOICE && NAME_TOKEN.test(value) && !/[\d.]/.test(value));
  return closed ? `(${values.join(' | ')})` : 'CDATA';
}

function namespaceDefault(all: Use[]): string {
  const [{ value }] = all;
  return all.every((use) => use.value === value) ? `#FIXED "${escapeAttribute(value)}"` : '#IMPLIED';
}
