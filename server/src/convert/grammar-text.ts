import { LineIndex, UptagError } from '../document/problem';
import { ANYWHERE, countRule, type Grammar, MOST_EVIDENCE, START } from './grammar';

const HEADER = `// What comes next in each element, with its probability. #text is text and #end is the element's end.
// What the schema allows and a rule leaves out keeps a small probability.
`;
const RULE = /^(\S+)\s+(?:at start|anywhere|after\s+(\S+))(?=\s*->)/;
const CHOICE = /^\s*(\S+)\s+(\d+(?:\.\d*)?(?:e-?\d+)?|\.\d+)\s*$/;

/** One rule a line: `section after title -> para 0.8 | #end 0.2`, also with `at start` or, for mixed content, `anywhere`. */
export function printGrammar(grammar: Grammar): string {
  const parents = [...grammar].sort(byName).map(([parent, contexts]) =>
    [...contexts].sort(byName).map(([context, counts]) => {
      const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
      const choices = [...counts].sort((a, b) => b[1] - a[1] || byName(a, b)).map(([next, count]) => `${next} ${Number((count / total).toPrecision(3))}`);
      const where = context === START ? 'at start' : context === ANYWHERE ? 'anywhere' : `after ${context}`;
      return `${parent} ${where} -> ${choices.join(' | ')}\n`;
    }),
  );
  return [HEADER, ...parents.map((rules) => rules.join(''))].join('\n');
}

/** Reads what `printGrammar` wrote and a user has edited. A rule's numbers are scaled to sum to 1. */
export function parseGrammar(text: string, file: string): Grammar {
  const grammar: Grammar = new Map();
  for (const match of text.matchAll(/^[^\S\r\n]*((?!\/\/)\S.*)$/gm)) {
    const line = match[1].replace(/\/\/.*/, '');
    const fail = (message: string) => new UptagError('grammar-syntax', message, file, new LineIndex(text).place(match.index, match.index + match[0].length));
    const head = RULE.exec(line);
    if (!head) throw fail('A rule begins with an element, then "at start", "after NAME" or "anywhere", then "->".');
    const context = head[2] ?? (head[0].endsWith('anywhere') ? ANYWHERE : START);
    if (grammar.get(head[1])?.has(context)) throw fail(`There is already a rule for "${head[0]}".`);
    const choices = line.slice(line.indexOf('->', head[0].length) + 2).split('|').map((choice) => {
      const [, next, probability] = CHOICE.exec(choice) ?? [];
      if (!next) throw fail(`"${choice.trim()}" is not a name and a probability, such as "para 0.8".`);
      return { next, probability: Number(probability) };
    });
    const total = choices.reduce((sum, choice) => sum + choice.probability, 0);
    if (total === 0) throw fail('At least one probability of a rule must be above 0.');
    for (const { next, probability } of choices) countRule(grammar, head[1], context, next, (MOST_EVIDENCE * probability) / total);
  }
  return grammar;
}

function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : Number(a > b);
}
