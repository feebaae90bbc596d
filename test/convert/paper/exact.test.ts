import { expect, test } from 'vitest';
import { parseByBeam } from '../../../bench/paper-scorer';
import { REMOVE } from '../../../server/src/convert/model';
import { branchesOf } from '../../../server/src/convert/paper/annotation';
import { parseExactly } from '../../../server/src/convert/paper/exact';
import { Pcfg } from '../../../server/src/convert/paper/pcfg';
import { seededRandom } from '../../../server/src/ml/random';
import { schemaOf, typeNamed } from '../../schema/verdicts';
import { ELEMENTS, htmlSource, randomSchema, randomTree } from './random-grammars';

/** A PCFG counted in random documents of a random schema, and a random classifier's costs for so many leaves. */
function randomProblem(seed, leafCount, options = {}) {
  const random = seededRandom(seed);
  const root = typeNamed(randomSchema(random, options), 'doc');
  const pcfg = new Pcfg(Array.from({ length: 4 }, () => randomTree(root, random, () => 0)));
  const costsOf = (label) => Float64Array.from({ length: leafCount }, () => (label === REMOVE ? 3 : 0) + 5 * random());
  return { root, pcfg, costs: new Map([REMOVE, ...ELEMENTS].map((label) => [label, costsOf(label)])) };
}

/** The cost of every way for the nonterminal to take exactly these leaves. `around` holds the elements that span them already. */
function* derivations(nonterminal, leaves, costs, around) {
  const { type, text, rules, endCost } = nonterminal;
  if (leaves.length === 0) return yield endCost;
  for (const rest of text ? derivations(text.rest, leaves.slice(1), costs, []) : []) yield text.cost + costs.get(type.name)[leaves[0]] + rest;
  for (const rule of rules) {
    for (let length = 1; length <= leaves.length; length++) {
      const outer = length === leaves.length ? around : [];
      // An element inside itself over the same leaves only adds to the cost, and would never end.
      if (outer.includes(rule.child)) continue;
      for (const rest of derivations(rule.rest, leaves.slice(length), costs, [])) {
        for (const child of derivations(rule.child, leaves.slice(0, length), costs, [...outer, rule.child])) yield rule.cost + child + rest;
      }
    }
  }
}

function bruteForce(start, costs, leafCount) {
  const leaves = [...Array(leafCount).keys()];
  let least = Infinity;
  for (let subset = 0; subset < 2 ** leafCount; subset++) {
    const kept = leaves.filter((leaf) => subset & (1 << leaf));
    const removal = leaves.reduce((sum, leaf) => sum + (kept.includes(leaf) ? 0 : costs.get(REMOVE)[leaf]), 0);
    for (const cost of derivations(start, kept, costs, [start])) least = Math.min(least, removal + cost);
  }
  return least;
}

/** The joint cost of a tree, worked out from the grammar's rules alone. */
function costOf(tree, start, costs, leafCount) {
  const walk = (nonterminal, [child, ...others]) => {
    if (child === undefined) return nonterminal.endCost;
    const { text, rules, type } = nonterminal;
    if (typeof child === 'number') return text.cost + costs.get(type.name)[child] + walk(text.rest, others);
    const rule = rules.find((candidate) => candidate.child.type.name === child.name);
    return rule.cost + walk(rule.child, child.children) + walk(rule.rest, others);
  };
  const kept = branchesOf(tree).flatMap(({ children }) => children);
  const removed = [...Array(leafCount).keys()].filter((leaf) => !kept.includes(leaf));
  return removed.reduce((sum, leaf) => sum + costs.get(REMOVE)[leaf], walk(start, tree.children));
}

test('the exact algorithm equals brute force, and its tree has that cost', () => {
  let nested = 0;
  for (let seed = 0; seed < 100; seed++) {
    const leafCount = seed % 5;
    const { root, pcfg, costs } = randomProblem(seed, leafCount);
    const nonterminals = pcfg.nonterminals(root);
    const { tree, cost } = parseExactly(nonterminals, costs, leafCount);
    expect(cost, `seed ${seed}`).toBeCloseTo(bruteForce(nonterminals[0], costs, leafCount), 9);
    expect(costOf(tree, nonterminals[0], costs, leafCount), `seed ${seed}`).toBeCloseTo(cost, 9);
    nested += Number(branchesOf(tree).length > tree.children.length + 1);
  }
  expect(nested).toBeGreaterThan(15);
});

/** For each of 100 random problems, how much more the beam's tree costs than the best one. */
async function regretsOf(beam, options) {
  const regrets = [];
  for (let seed = 0; seed < 100; seed++) {
    const leafCount = 1 + (seed % 5);
    const { root, pcfg, costs } = randomProblem(seed, leafCount, options);
    const nonterminals = pcfg.nonterminals(root);
    const { tree, cost } = parseByBeam(pcfg, root, costs, await htmlSource('<p>Two words</p>'.repeat(leafCount)), beam);
    expect(costOf(tree, nonterminals[0], costs, leafCount), `seed ${seed}`).toBeCloseTo(cost, 9);
    regrets.push(cost - parseExactly(nonterminals, costs, leafCount).cost);
  }
  return regrets;
}

const missesAmong = (regrets) => regrets.filter((regret) => Math.abs(regret) > 1e-9);

test('a wide beam equals the exact algorithm under the same scores, where a beam of one does not', async () => {
  const unbounded = { margin: Infinity, budget: Infinity, patience: Infinity };
  expect(missesAmong(await regretsOf({ ...unbounded, width: 500 }, { recursive: false }))).toEqual([]);
  expect(missesAmong(await regretsOf({ ...unbounded, width: 1 }, { recursive: false })).length).toBeGreaterThan(10);
});

test('in recursive grammars, whose stacks are endless, a bounded beam nearly always equals it and never beats it', async () => {
  const misses = missesAmong(await regretsOf({ width: 50, margin: 15, budget: 2000, patience: Infinity }, { recursive: true }));
  expect(misses.length).toBeLessThanOrEqual(3);
  expect(misses.filter((regret) => regret < 0)).toEqual([]);
});

test('the grammar overrules a classifier that is slightly wrong, and a leaf that fits nowhere is removed', () => {
  const schema = schemaOf({ 'book.dtd': '<!ELEMENT book (author, section+)> <!ELEMENT section (title, para+)> <!ELEMENT author (#PCDATA)> <!ELEMENT title (#PCDATA)> <!ELEMENT para (#PCDATA)>' });
  const holding = (name, ...children) => ({ name, children });
  const book = holding('book', holding('author', 1), holding('section', holding('title', 2), holding('para', 3)));
  const probabilities = { [REMOVE]: [0.7, 0.01, 0.01, 0.01], author: [0.1, 0.39, 0.01, 0.01], title: [0.1, 0.5, 0.9, 0.08], para: [0.1, 0.1, 0.08, 0.9] };
  const costs = new Map(Object.entries(probabilities).map(([label, row]) => [label, Float64Array.from(row, (probability) => -Math.log(probability))]));
  expect(parseExactly(new Pcfg([book]).nonterminals(typeNamed(schema, 'book')), costs, 4).tree).toEqual(book);
});

test('a grammar with too many states is refused', () => {
  const names = Array.from({ length: 16 }, (_, number) => `e${number}`);
  const schema = schemaOf({ 'all.rnc': `element doc { ${names.map((name) => `element ${name} { text }`).join(' & ')} }` });
  const pcfg = new Pcfg([{ name: 'doc', children: names.map((name, leaf) => ({ name, children: [leaf] })) }]);
  expect(() => pcfg.nonterminals(schema.roots[0])).toThrow('too many for the exact algorithm');
});
