/** What the user has settled about one source. The decoder obeys it and arranges the rest around it. */
export interface Pins {
  /** By the leaf's index. */
  leaves: ReadonlyMap<number, LeafPins>;
  /** The name of the document element. */
  root?: string;
  /** Passes over the words inside the leaves without pins. That is quick, and enough to give the pins their context. */
  skims?: boolean;
}

export interface LeafPins {
  /** True drops the leaf and false keeps it. Any other pin on the leaf keeps it too. */
  drop?: boolean;
  blocks?: BlockPin[];
  spans?: SpanPin[];
}

/** Where a leaf, or a part of it, goes. */
export interface Placement {
  /** Element names from the root down to the block that holds the text. */
  path: string[];
  /** How many elements at the end of the path begin here. With 0 the text joins the block before. */
  opens: number;
}

export interface BlockPin {
  /** 0 for the leaf's first kept word. A later offset of its text splits the leaf there. */
  offset: number;
  is?: Placement;
  /** The names that the path ends with, where the rest is left to the model, as in a rule. */
  endsWith?: string[];
  /** With `endsWith`: how many elements begin here. */
  opens?: number;
  /** Rejected readings. */
  isNot?: Placement[];
}

export interface SpanPin {
  /** Offsets into the leaf's text. They snap outwards to whole words. */
  start: number;
  end: number;
  /** The inline elements around these words, outermost first, of which the last spans exactly them and may be marked EMPTY. [] is plain text. */
  is?: string[] | 'drop';
  /** Rejected readings. */
  isNot?: (string[] | 'drop')[];
}

/** Ends the name of an inline element that could hold its words and stands for them instead, as a link that shows its own address does. */
export const EMPTY = '(empty)';

export function unmarked(name: string): string {
  return name.endsWith(EMPTY) ? name.slice(0, -EMPTY.length) : name;
}

/** The root that the user chose, or else the one that their pinned paths begin with. */
export function pinnedRoot(pins: Pins | undefined): string | undefined {
  if (!pins || pins.root !== undefined) return pins?.root;
  for (const { blocks = [] } of pins.leaves.values()) for (const { is } of blocks) if (is) return is.path[0];
  return undefined;
}

export function samePath(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index]);
}
