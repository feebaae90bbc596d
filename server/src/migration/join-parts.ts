import type { Conversion } from '../convert/conversion';
import type { Part } from './parts';

/** The conversions of a source's parts as one, so that it is reviewed as a whole. Its XML is theirs, one after another. */
export function joinParts(parts: readonly Part[], conversions: readonly Conversion[]): Conversion {
  const partOf = parts.flatMap(({ document }, index) => document.leaves.map(() => index));
  const within = (leaf: number) => ({ conversion: conversions[partOf[leaf]], own: leaf - parts[partOf[leaf]].first });
  let offset = 0;
  const leaves = conversions.flatMap((conversion) => {
    const start = offset;
    offset += conversion.xml.length;
    return conversion.leaves.map((leaf) => ({ ...leaf, xmlOffset: leaf.xmlOffset + start }));
  });
  return {
    ...conversions[0],
    xml: conversions.map(({ xml }) => xml).join(''),
    leaves,
    dropped: conversions.flatMap(({ dropped }) => dropped),
    problems: conversions.flatMap(({ problems }) => problems),
    fragments: new Map(conversions.flatMap(({ fragments }) => [...fragments])),
    placements(leaf, start) {
      const { conversion, own } = within(leaf);
      return conversion.placements(own, start);
    },
    inlineChoices(leaf, start) {
      const { conversion, own } = within(leaf);
      return conversion.inlineChoices(own, start);
    },
    explain(leaf, start) {
      const { conversion, own } = within(leaf);
      return conversion.explain(own, start);
    },
  };
}
