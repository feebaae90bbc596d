import { schemaOf } from './verdicts';

/** A small DTD with one of each thing that can go wrong. */
export const GUIDE_DTD = `
<!ELEMENT guide (title, (para | list | warning | figure)*, section*)>
<!ELEMENT section (title, (para | list | warning | figure)+)>
<!ATTLIST section id ID #REQUIRED>
<!ELEMENT title (#PCDATA)>
<!ELEMENT para (#PCDATA | term | ref)*>
<!ATTLIST para id ID #IMPLIED audience CDATA #IMPLIED>
<!ELEMENT term (#PCDATA)>
<!ELEMENT ref EMPTY>
<!ATTLIST ref to IDREF #REQUIRED>
<!ELEMENT list (item+)>
<!ELEMENT item (para+)>
<!ELEMENT warning (para+)>
<!ATTLIST warning level (low | high) #REQUIRED>
<!ELEMENT figure EMPTY>
<!ATTLIST figure width NMTOKEN #IMPLIED file CDATA #REQUIRED>
<!ENTITY firm "Works">
<!ENTITY stray "<item><para/></item>">
`;

export const guideSchema = schemaOf({ 'guide.dtd': GUIDE_DTD });

export const guide = (body) => `<guide><title>Pump</title>${body}</guide>`;
