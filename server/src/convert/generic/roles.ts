import { localName } from '../../document/xml';
import type { Edge, ElementType } from '../../schema/model';

/** What an element is for, whatever a vocabulary calls it. */
export interface Role {
  /** In lower case and without separators, the plainest first. The first is its name in the neutral starters. */
  names: string[];
  /** Found in longer names, such as `chapterTitle`. */
  hint?: RegExp;
  /** The role that stands in where a schema lacks this one. */
  or?: string;
  /** Tells the role by the content model, where no name does. */
  shape?(edge: Edge): boolean;
  /** It says nothing of what it holds, so it may be put around anything. */
  neutral?: boolean;
}

export function roleOf(name: string): Role | undefined {
  const plain = plainName(name);
  return BY_NAME.get(plain) ?? ROLES.find(({ hint }) => hint?.test(plain));
}

/** How far an element of the schema is from one of a starter: 0 for the same name, and Infinity if it cannot stand for it. */
export function distance(wanted: string, offered: string): number {
  const plain = plainName(offered);
  if (plain === plainName(wanted)) return 0;
  let cost = SYNONYM;
  for (let role = roleOf(wanted); role; role = BY_NAME.get(role.or ?? '')) {
    if (role.names.includes(plain)) return cost + role.names.indexOf(plain) / 10_000;
    if (roleOf(offered) === role) return cost + SYNONYM;
    cost += STAND_IN;
  }
  return Infinity;
}

/** Whether an element with no telling name is built like one of this role, or of a role that stands in for it. */
export function hasShape(wanted: string, edge: Edge): boolean {
  if (roleOf(edge.type.name)) return false;
  for (let role = roleOf(wanted); role; role = BY_NAME.get(role.or ?? '')) if (role.shape) return role.shape(edge);
  return false;
}

const SYNONYM = 0.01;
const STAND_IN = 0.6;

function plainName(name: string): string {
  return localName(name).toLowerCase().replace(/[-_.]/g, '');
}

const repeats = ({ type, to }: Edge) => to.edgesFor(type.name).length > 0;
const isLine = (edge: Edge) => edge.type.mixed && !repeats(edge);
const isTitled = ({ type }: Edge) => !type.mixed && type.start.edges.some((first) => isLine(first) && first.to.edges.length > 0);
const isList = ({ type }: Edge) => !type.mixed && type.start.edges.length === 1 && repeats(type.start.edges[0]);
const isEmpty = ({ mixed, start }: ElementType) => !mixed && start.edges.length === 0;

const role = (names: string, rest: Omit<Role, 'names'> = {}): Role => ({ names: names.split(' '), ...rest });

/** Where hints overlap, the earlier role wins. English, German, French and Spanish names are known. */
const ROLES: Role[] = [
  role('title head heading h header titel ueberschrift titre titulo', { hint: /(title|heading|titel|titre)$/, or: 'paragraph', shape: isLine }),
  role('caption figcaption legend legende', { hint: /caption/, or: 'title' }),
  role('term dt label begriff terme', { hint: /term$/, or: 'title' }),
  role('item li listitem step substep punkt schritt eintrag etape paso', { hint: /(item|step)\d?$/, shape: repeats, neutral: true }),
  role('bulletlist ul itemizedlist unorderedlist randlist', { hint: /^(bullet|unordered|unnumbered|itemi[sz]ed)/, or: 'list' }),
  role('numberedlist ol orderedlist seqlist steps substeps procedure schritte etapes', { hint: /^(numbered|ordered|enum)/, or: 'list' }),
  role('definitionlist dl variablelist deflist glosslist'),
  role('definitionentry dlentry varlistentry defitem', { neutral: true }),
  role('definition dd def', { or: 'item' }),
  role('list liste lista aufzaehlung ul itemizedlist bulletlist ol orderedlist steps', { hint: /liste?$/, shape: isList }),
  role('codeblock pre programlisting preformat screen eg listing verbatim sourcecode literallayout code', { hint: /listing|codeblock|verbatim/, or: 'paragraph' }),
  role('paragraph p para par text absatz paragraphe alinea parrafo cmd shortdesc', { hint: /para(graph)?\d?$/, shape: ({ type }) => type.mixed }),
  role('section sec sect div chapter sect1 sect2 sect3 sect4 sect5 div1 div2 div3 div4 topic concept task reference abschnitt kapitel chapitre seccion capitulo', {
    hint: /sect|chapter|kapitel|abschnitt/,
    shape: isTitled,
    neutral: true,
  }),
  role('body conbody refbody taskbody content inhalt corps', { neutral: true }),
  role('warning danger warnung avertissement advertencia', { or: 'caution' }),
  role('caution vorsicht attention warning', { or: 'note' }),
  role('important', { or: 'note' }),
  role('tip hint tipp', { or: 'note' }),
  role('sidebar aside box boxedtext', { or: 'note' }),
  role('footnote fn ftnote fussnote'),
  role('note notice admonition remark hinweis remarque nota'),
  role('quotation blockquote lq dispquote quote zitat citation cita'),
  role('example beispiel exemple ejemplo'),
  role('figure fig illustration abbildung figura'),
  role('image img graphic imagedata picture bild grafik imagen', { shape: ({ type }) => isEmpty(type) && [...type.attributes.keys()].some(isAddress) }),
  role('table informaltable simpletable tabelle tableau tabla'),
  role('tablehead thead', { neutral: true }),
  role('tablebody tbody', { neutral: true }),
  role('row tr strow zeile'),
  role('headercell th', { or: 'cell' }),
  role('cell td entry stentry zelle cellule'),
  role('bold b strong fett gras negrita', { or: 'emphasis' }),
  role('italic i it kursiv italique cursiva', { or: 'emphasis' }),
  role('underline u', { or: 'emphasis' }),
  role('emphasis em emph hi highlight'),
  role('code codeph literal monospace tt mono'),
  role('subscript sub subscrpt inf'),
  role('superscript sup supscrpt'),
  role('link ulink a extlink url uri hyperlink xref ref verweis lien enlace'),
  role('crossreference xref ref link verweis'),
];

/** A name that several roles list belongs to the first, except that a role's own name is always its own. */
const BY_NAME = new Map([
  ...ROLES.toReversed().flatMap((each) => each.names.map((name) => [name, each] as const)),
  ...ROLES.map((each) => [each.names[0], each] as const),
]);

export function isAddress(attribute: string): boolean {
  return /^(href|url|uri|src|fileref|file|target)$/.test(localName(attribute));
}
