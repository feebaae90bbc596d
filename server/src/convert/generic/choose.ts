import { childElements, localName, type XmlElement, type XmlNode } from '../../document/xml';
import type { Schema } from '../../schema/model';
import { type DocumentType, findDocumentType } from '../roots';
import { roleOf } from './roles';
import { type Translation, Translator } from './translate';

/** The XML of a pair that ships with Uptag. */
export interface Starter {
  /** The name of its source. */
  name: string;
  vocabulary: string;
  target: XmlElement;
  /** As in Example. */
  isTypical?: boolean;
}

/** The vocabulary of the starters that are translated into any other schema. */
const NEUTRAL = 'neutral';
/** A schema speaks a vocabulary if it has this share of the names in its starters. Customisations and subsets lack some. */
const LEAST_SHARE = 0.55;

/** How deep the sections of a schema may nest, if not without end. */
const SECTION_DEPTHS = [2, 1];

/** The starters that apply to the schemas, in their elements and, where that takes no force, under the given roots. */
export function chooseStarters(starters: readonly Starter[], schemas: readonly Schema[], roots: readonly string[]): Starter[] {
  const translators = new Map(schemas.map((schema) => [schema, new Translator(schema)]));
  const translate = ({ target }: Starter, { schema, type }: DocumentType): Translation => {
    const translator = translators.get(schema) as Translator;
    let best = translator.translate(target, type);
    for (const depth of best.cost < 1 ? [] : SECTION_DEPTHS) {
      const flatter = translator.translate(withSectionsTo(depth, target), type);
      if (flatter.cost < best.cost - 1) best = flatter;
    }
    return best;
  };
  const wanted = roots.flatMap((root) => findDocumentType(schemas, root) ?? []);
  const best = (starter: Starter): Translation | undefined => wanted.map((root) => translate(starter, root)).sort((a, b) => a.cost - b.cost)[0];

  const fitting = ofBestVocabulary(starters, schemas);
  const chosen = fitting.flatMap((starter) => {
    const own = starter.vocabulary === NEUTRAL ? undefined : findDocumentType(schemas, starter.target.name);
    const asItIs = own && translate(starter, own);
    const moved = own && roots.includes(own.type.name) ? undefined : best(starter);
    const translation = moved && moved.cost < (asItIs?.cost ?? 0) + 1 ? moved : asItIs;
    return translation && starter.vocabulary !== NEUTRAL ? { ...starter, target: translation.element, isTypical: translation === asItIs } : [];
  });
  if (wanted.length === 0 || chosen.some(({ target }) => roots.includes(target.name))) return chosen;
  return fitting.map((starter) => ({ ...starter, target: (best(starter) as Translation).element }));
}

/** A later edition of a vocabulary has only the starters that differ, and takes the others from the one before: `docbook5` from `docbook4`. */
function ofBestVocabulary(starters: readonly Starter[], schemas: readonly Schema[]): Starter[] {
  const types = schemas.flatMap((schema) => schema.types);
  const names = new Set(types.map(({ name }) => localName(name)));
  const namespaces = new Set(types.map(({ namespace }) => namespace));
  const familyOf = ({ vocabulary }: Starter) => vocabulary.replace(/\d+$/, '');
  const shareOf = (family: string) => {
    const used = [...new Set(starters.filter((starter) => familyOf(starter) === family).flatMap(({ target }) => namesIn(target)))];
    return used.filter((name) => names.has(name)).length / used.length;
  };
  const shares = [...new Set(starters.map(familyOf))].map((family) => ({ family, share: family === NEUTRAL ? LEAST_SHARE : shareOf(family) }));
  const [{ family }] = shares.sort((a, b) => b.share - a.share);
  const isNative = ({ target }: Starter) => Number(namespaces.has(target.namespace ?? '')) * (target.namespace ? 2 : 1);
  const editions = starters.filter((starter) => familyOf(starter) === family).sort((a, b) => isNative(a) - isNative(b));
  return [...new Map(editions.map((starter) => [starter.name, starter])).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Sections that lie deeper follow the one that held them. */
function withSectionsTo(depth: number, element: XmlElement): XmlElement {
  const isSection = (node: XmlNode): node is XmlElement => typeof node !== 'string' && roleOf(node.name) === roleOf('section');
  const lifted = (section: XmlElement): XmlElement[] => [
    { ...section, children: section.children.filter((child) => !isSection(child)) },
    ...section.children.filter(isSection).flatMap(lifted),
  ];
  return { ...element, children: element.children.flatMap((child): XmlNode[] => (!isSection(child) ? [child] : depth > 1 ? [withSectionsTo(depth - 1, child)] : lifted(child))) };
}

function namesIn(element: XmlElement): string[] {
  return [localName(element.name), ...childElements(element).flatMap(namesIn)];
}
