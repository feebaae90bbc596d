/** Maps feature hashes to consecutive row numbers, by open addressing. Plain data, so that a model can be cached. */
export interface FeatureTable {
  /** Pairs of a hash and its row plus one. */
  slots: Int32Array;
  size: number;
}

export function createFeatureTable(): FeatureTable {
  return { slots: new Int32Array(2048), size: 0 };
}

/** The feature's row, or -1. */
export function findRow(slots: Int32Array, feature: number): number {
  return slots[slotOf(slots, feature) + 1] - 1;
}

/** The same for the first `count` features. Touching all their slots first lets the processor fetch them side by side. */
export function findRows(slots: Int32Array, features: Int32Array, count: number, rows: Int32Array): void {
  const mask = slots.length - 2;
  for (let i = 0; i < count; i++) rows[i] = slots[(features[i] << 1) & mask];
  for (let i = 0; i < count; i++) rows[i] = findRow(slots, features[i]);
}

/** The feature's row, which is added if it is new. */
export function ensureRow(table: FeatureTable, feature: number): number {
  const slot = slotOf(table.slots, feature);
  if (table.slots[slot + 1] !== 0) return table.slots[slot + 1] - 1;
  table.slots[slot] = feature;
  table.slots[slot + 1] = ++table.size;
  if (table.size * 4 > table.slots.length) grow(table);
  return table.size - 1;
}

/** The feature of each row. */
export function featuresOf({ slots, size }: FeatureTable): Int32Array {
  const features = new Int32Array(size);
  for (let slot = 0; slot < slots.length; slot += 2) if (slots[slot + 1]) features[slots[slot + 1] - 1] = slots[slot];
  return features;
}

/** The slots of a table that gives each of these distinct features its value as its row. */
export function slotsFor(features: readonly number[], values: readonly number[]): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(5 * features.length + 2)));
  features.forEach((feature, index) => {
    const slot = slotOf(slots, feature);
    slots[slot] = feature;
    slots[slot + 1] = values[index] + 1;
  });
  return slots;
}

function slotOf(slots: Int32Array, feature: number): number {
  const mask = slots.length - 2;
  let slot = (feature << 1) & mask;
  while (slots[slot + 1] !== 0 && slots[slot] !== feature) slot = (slot + 2) & mask;
  return slot;
}

function grow(table: FeatureTable): void {
  const old = table.slots;
  const slots = (table.slots = new Int32Array(old.length * 2));
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    const to = slotOf(slots, old[from]);
    slots[to] = old[from];
    slots[to + 1] = old[from + 1];
  }
}
