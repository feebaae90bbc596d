import type { Reading } from './reading';

const ALONE = '\\s*:?$';
const LEADING = '\\s*([:.!–—]|$)';
const NUMBERED = '\\.?\\s*[a-z]?\\d';

/** The words that announce what a block is, in English, German, French and Spanish. A starter need show only one of each kind. */
const KINDS = [
  ['references?( list| cited)?|bibliograph(y|ie)|(works|literature) cited|literatur(e|verzeichnis)?|références|referencias|bibliografía', ALONE],
  ['acknowledge?ments?|danksagung|remerciements|agradecimientos', ALONE],
  ['abstract|zusammenfassung|résumé|resumen', LEADING],
  ['key ?words|schlüsselwörter|mots[- ]clés|palabras clave', LEADING],
  ['note|notice|remark|hinweis|anmerkung|remarque|nota', LEADING],
  ['tip|hint|tipp|astuce|consejo', LEADING],
  ['important|wichtig|importante', LEADING],
  ['warning|danger|warnung|gefahr|avertissement|advertencia|peligro', LEADING],
  ['caution|attention|vorsicht|achtung|precaución', LEADING],
  ['figure|fig|abbildung|abb|figura', NUMBERED],
  ['table|tab|tabelle|tableau|tabla', NUMBERED],
  ['example|listing|beispiel|exemple|ejemplo', NUMBERED],
];
const LABEL = new RegExp(`^(?:${KINDS.map(([words, after], kind) => `(?<kind${kind}>${words})${after}`).join('|')})`, 'i');
const LONGEST = 24;

/** Which kind of label the leaf begins with, from 1, or 0 for none. */
export function labelKind(reading: Reading, leaf: number): number {
  const start = reading.words.start[reading.afterMarker(leaf)];
  const groups = LABEL.exec(reading.source.leaves[leaf].text.slice(start, start + LONGEST))?.groups;
  return groups ? Object.values(groups).findIndex(Boolean) + 1 : 0;
}
