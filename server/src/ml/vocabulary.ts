/** Numbers hashed features 0, 1, 2... in the order in which they are added. An open-addressed table, several times faster than a Map. */
export class Vocabulary {
  size = 0;
  private hashes = new Int32Array(64);
  /** A feature's number plus one, or 0 for a free slot. */
  private slots = new Int32Array(128);

  constructor(hashes: Iterable<number> = []) {
    for (const hash of hashes) this.add(hash);
  }

  /** The feature's number, or -1. */
  find(hash: number): number {
    return this.slots[this.slotOf(hash)] - 1;
  }

  add(hash: number): number {
    const slot = this.slotOf(hash);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.hashes[this.size] = hash;
    this.slots[slot] = ++this.size;
    if (this.size === this.hashes.length) this.grow();
    return this.size - 1;
  }

  /** The hashes by number. The constructor restores the vocabulary from them. */
  toArray(): Int32Array {
    return this.hashes.slice(0, this.size);
  }

  private slotOf(hash: number): number {
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash >>> 16)) & mask;
    while (this.slots[slot] && this.hashes[this.slots[slot] - 1] !== hash) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const hashes = new Int32Array(this.size * 2);
    hashes.set(this.hashes);
    this.hashes = hashes;
    this.slots = new Int32Array(this.size * 4);
    for (let i = 0; i < this.size; i++) this.slots[this.slotOf(hashes[i])] = i + 1;
  }
}

/** The features that occur in at least `minimum` documents. A document is some lists of hashes. */
export function frequentFeatures(documents: Iterable<number>[][], minimum: number): Vocabulary {
  const all = new Vocabulary();
  const counts: number[] = [];
  const lastDocument: number[] = [];
  documents.forEach((lists, document) => {
    for (const hashes of lists) {
      for (const hash of hashes) {
        const feature = all.add(hash);
        if (feature === counts.length) counts.push(1);
        else if (lastDocument[feature] !== document) counts[feature]++;
        lastDocument[feature] = document;
      }
    }
  });
  return new Vocabulary(all.toArray().filter((_, feature) => counts[feature] >= minimum));
}
