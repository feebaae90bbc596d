import { type ParsedElement, parseXml } from '../document/parse-xml';
import { LineIndex, type Problem, UptagError } from '../document/problem';
import { readProlog } from '../document/prolog';
import { childElements, localName } from '../document/xml';
import { localFile } from '../schema/catalog';
import type { SchemaFile } from '../schema/files';
import type { Located } from '../schema/locate';
import { validate } from '../schema/validate';

export const XINCLUDE = 'http://www.w3.org/2001/XInclude';

/**
 * The problems of a document once the whole XML files that it includes stand in it, where the schema has no `include` of its own.
 * A problem inside one of them is placed at its `include`. `read` gives a file's text.
 */
export async function validateIncluding(document: SchemaFile, { schema, entities }: Located, read: (file: string) => string | undefined): Promise<Problem[]> {
  const { file, text } = document;
  const isDeclared = () => schema.types.some(({ name }) => name === 'xi:include');
  if (!text.includes(XINCLUDE) || isDeclared()) return validate(text, schema, { file, entities });

  const expand = (own: SchemaFile, above: readonly string[]): { text: string; includes: Inclusion[] } => {
    const { root } = parseXml(own.text, { file: own.file, entities, prefixes: schema.prefixes });
    const includes = includesIn(root).map((element): Inclusion => {
      const target = localFile(element.attributes.href, own.file);
      const content = target && !above.includes(target) ? read(target) : undefined;
      if (!target || content === undefined) {
        const message = `"${element.attributes.href}" cannot be included: it is missing, on the web, or includes this file.`;
        throw new UptagError('include-missing', message, own.file, new LineIndex(own.text).place(element.start, element.end));
      }
      const whole = expand({ file: target, text: content }, [...above, target]).text;
      return { element, markup: whole.slice(readProlog(whole).root?.start) };
    });
    const pieces = includes.map(({ element, markup }, index) => own.text.slice(includes[index - 1]?.element.end ?? 0, element.start) + markup);
    return { text: pieces.join('') + own.text.slice(includes.at(-1)?.element.end ?? 0), includes };
  };
  const expanded = expand(document, [file]);
  // The plain root that gathers parts which the schema has no element for.
  if (expanded.includes.length > 0 && readProlog(text).root?.name === GATHERING_ROOT && !schema.roots.some(({ name }) => name === GATHERING_ROOT)) return [];
  const lines = new LineIndex(text);
  const problems = await validate(expanded.text, schema, { file, entities });
  return problems.map((problem) => ({ ...problem, place: lines.place(offsetBefore(problem.place?.start ?? 0, expanded.includes)) }));
}

export const GATHERING_ROOT = 'collection';

interface Inclusion {
  element: ParsedElement;
  markup: string;
}

function includesIn(element: ParsedElement): ParsedElement[] {
  const { href, parse = 'xml', xpointer } = element.attributes;
  const isInclude = element.namespace === XINCLUDE && localName(element.name) === 'include';
  return isInclude && href && parse === 'xml' && !xpointer ? [element] : childElements(element).flatMap(includesIn);
}

/** Where an offset of the expanded text stood before. */
function offsetBefore(offset: number, includes: readonly Inclusion[]): number {
  let original = offset;
  for (const { element, markup } of includes) {
    if (original < element.start) break;
    if (original < element.start + markup.length) return element.start;
    original -= markup.length - (element.end - element.start);
  }
  return original;
}
