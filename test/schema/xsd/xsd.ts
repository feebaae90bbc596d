import { schemaOf } from '../verdicts';

export const INSTANCE = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"';

export function xsd(body, attributes = '') {
  return `<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema" ${attributes}>${body}</xs:schema>`;
}

/** The declaration of a root `doc` with this content, beside global elements `a`, `b` and `c` that hold text. */
export function doc(content) {
  const leaves = ['a', 'b', 'c'].map((name) => `<xs:element name="${name}" type="xs:string"/>`);
  return `<xs:element name="doc"><xs:complexType>${content}</xs:complexType></xs:element>${leaves.join('')}`;
}

export function xsdOf(body, attributes = '') {
  return schemaOf({ 'main.xsd': xsd(body, attributes) });
}
