import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { childElements, textOf, type XmlElement } from '../document/xml';
import { openingLines } from './cut';
import { type Field, type FieldExample, type Passage, plainLines, squeeze } from './passage';

/** The root's children are the fields. Lines and formatting come from the source if it has their text, and else from the XML. */
export function fieldExample(root: XmlElement, file: string, source?: SourceDocument): FieldExample {
  const fields = root.children
    .map((child) => ({ name: typeof child === 'string' ? '' : child.name, text: textOf(child) }))
    .filter(({ text }) => squeeze(text));
  if (!fields.some(({ name }) => name)) {
    throw new UptagError('no-fields', `This example has no field with text. Put each field in an element of its own inside <${root.name}>.`, file);
  }
  const attributes = [root, ...childElements<XmlElement>(root)].flatMap((element) => Object.entries(element.attributes));
  const namespaces = Object.fromEntries(attributes.filter(([name]) => /^xmlns(:|$)/.test(name)).reverse());
  const text = textOf(root);
  const found = source && findInSource(fields, openingLines(source, text.length));
  return { root: root.name, namespaces, ...(found ?? { passage: plainLines(text), fields }) };
}

/** What the source has around the fields becomes text that belongs to none. */
function findInSource(wanted: Field[], passage: Passage): Pick<FieldExample, 'passage' | 'fields'> | undefined {
  const text = squeeze(passage.map((line) => line.text).join(''));
  const fields: Field[] = [];
  let at = 0;
  for (const field of wanted) {
    const start = text.indexOf(squeeze(field.text), at);
    if (start < 0) return undefined;
    fields.push({ name: '', text: text.slice(at, start) }, field);
    at = start + squeeze(field.text).length;
  }
  return { passage, fields: [...fields, { name: '', text: text.slice(at) }].filter((field) => field.text) };
}
