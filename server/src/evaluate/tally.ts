/** In percent. */
export interface LabelScore {
  label: string;
  /** How many items truly have the label. */
  count: number;
  precision: number;
  recall: number;
  f1: number;
}

/** In percent. The means are over the labels that some item truly has. */
export interface LabelScores extends Omit<LabelScore, 'label'> {
  accuracy: number;
  labels: LabelScore[];
}

/** Counts right and wrong labels: the classes of documents, or the fields of words. */
export class LabelTally {
  private readonly counts = new Map<string, { expected: number; given: number; right: number }>();

  add(expected: string, given: string): void {
    this.countsOf(expected).expected++;
    this.countsOf(given).given++;
    if (expected === given) this.countsOf(given).right++;
  }

  /** The empty label marks items that have none, and is not scored. */
  scores(): LabelScores {
    const scored = [...this.counts].filter(([label, { expected }]) => label && expected > 0).sort(([a], [b]) => (a < b ? -1 : 1));
    const labels = scored.map(([label, { expected, given, right }]) => ({
      label,
      count: expected,
      precision: percent(right, given),
      recall: percent(right, expected),
      f1: percent(2 * right, expected + given),
    }));
    const sum = (key: Exclude<keyof LabelScore, 'label'>) => labels.reduce((total, score) => total + score[key], 0);
    const mean = (key: 'precision' | 'recall' | 'f1') => percent(sum(key), 100 * labels.length);
    const right = scored.reduce((total, [, counts]) => total + counts.right, 0);
    return { count: sum('count'), accuracy: percent(right, sum('count')), precision: mean('precision'), recall: mean('recall'), f1: mean('f1'), labels };
  }

  private countsOf(label: string) {
    const counts = this.counts.get(label) ?? { expected: 0, given: 0, right: 0 };
    this.counts.set(label, counts);
    return counts;
  }
}

export function percent(part: number, whole: number): number {
  return whole > 0 ? Math.round((10_000 * part) / whole) / 100 : 0;
}
