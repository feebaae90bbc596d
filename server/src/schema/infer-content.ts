/** The names of one element's children, in order. */
type Children = string[];

/** For each name, those that come after it somewhere, directly or through others. */
type Order = Map<string, Set<string>>;

/** With fewer rounds than this, `(term, definition)+` may be chance. */
const MIN_ROUNDS = 3;

/**
 * DTD content models for the elements that have children, as chains of choices, after the CRX algorithm of Bex, Neven, Schwentick
 * and Tuyls (2006). Each name stands once in a model, so it is deterministic. Names that mix freely in one parent may do so in all.
 */
export function inferContentModels(samples: Map<string, Children[]>): Map<string, string> {
  const peers: string[][] = [];
  for (const sequences of samples.values()) {
    peers.push(...groupsOf(orderOf(sequences, [])).filter((group) => group.length > 1 && !roundsOf(group, sequences)));
  }
  const models = new Map<string, string>();
  for (const [name, sequences] of samples) {
    const factors = chainOf(sequences, peers);
    if (factors.length) models.set(name, factors.length === 1 && factors[0].startsWith('(') ? factors[0] : `(${factors.join(', ')})`);
  }
  return models;
}

function chainOf(sequences: Children[], peers: string[][]): string[] {
  const order = orderOf(sequences, peers);
  return mergeAlternatives(groupsOf(order), order).map((group) => {
    const counts = sequences.map((children) => children.filter((name) => group.includes(name)).length);
    const optional = counts.includes(0);
    const mixes = group.length > 1 && order.get(group[0])?.has(group[1]);
    const repeats = mixes || counts.some((count) => count > 1);
    const mark = repeats ? (optional ? '*' : '+') : optional ? '?' : '';
    if (group.length === 1) return group[0] + mark;
    const rounds = roundsOf(group, sequences);
    return `(${rounds ? chainOf(rounds, []).join(', ') : group.toSorted().join(' | ')})${mark}`;
  });
}

function orderOf(sequences: Children[], peers: string[][]): Order {
  const order: Order = new Map(sequences.flat().map((name) => [name, new Set()]));
  for (const children of sequences) children.slice(1).forEach((name, before) => order.get(children[before])?.add(name));
  for (const group of peers) {
    const present = group.filter((name) => order.has(name));
    if (present.length > 1) present.forEach((name, index) => order.get(name)?.add(present[(index + 1) % present.length]));
  }
  // Iterating a Set also visits what is added on the way, which gives the transitive closure.
  for (const later of order.values()) for (const name of later) order.get(name)?.forEach((next) => later.add(next));
  return order;
}

/** The sets of names that can each come before the other, sorted so that no set is ever followed by an earlier one. */
function groupsOf(order: Order): string[][] {
  const groups: string[][] = [];
  for (const [name, later] of order) {
    const group = groups.find(([member]) => later.has(member) && order.get(member)?.has(name));
    if (group) group.push(name);
    else groups.push([name]);
  }
  const followers = (group: string[]) => [...(order.get(group[0]) ?? [])].filter((name) => !group.includes(name)).length;
  return groups.sort((a, b) => followers(b) - followers(a));
}

/** Single names with the same names before and after them never occur together, and become one choice. */
function mergeAlternatives(groups: string[][], order: Order): string[][] {
  const merged = new Map<string, string[]>();
  for (const group of groups) {
    const [name] = group;
    const others = [...order.keys()].filter((other) => other !== name);
    const before = others.filter((other) => order.get(other)?.has(name));
    const after = others.filter((other) => order.get(name)?.has(other));
    const key = group.length > 1 ? name : `${before.join(' ')} < ${after.join(' ')}`;
    merged.set(key, [...(merged.get(key) ?? []), ...group]);
  }
  return [...merged.values()];
}

/** Cuts the children into repeated records, if every record has all the group's names, in one order. */
function roundsOf(group: string[], sequences: Children[]): Children[] | undefined {
  const rounds: Children[] = [];
  for (const children of sequences) {
    const members = children.filter((name) => group.includes(name));
    members.forEach((name, index) => {
      if (index === 0 || (name === members[0] && members[index - 1] !== name)) rounds.push([]);
      rounds[rounds.length - 1].push(name);
    });
  }
  const shapes = rounds.map((round) => round.filter((name, index) => name !== round[index - 1]));
  const regular = shapes.every((shape) => shape.length === group.length && group.every((name) => shape.includes(name)));
  const oneOrder = new Set(shapes.map((shape) => shape.join(' '))).size === 1;
  const alternates = rounds.filter((round) => round.length === group.length).length * 2 > rounds.length;
  return rounds.length >= MIN_ROUNDS && regular && oneOrder && alternates ? rounds : undefined;
}
