import { groupBy } from '../../document/lists';
import { boundsOf, hasCenterIn, heightOf, runsOf, widthOf, type Block, type Panel, type Sheet } from './model';
import { joinRules, TOUCHING } from './rules';

/** In points. Narrower shading highlights a few words. */
const NARROWEST = 120;

/** Marks the blocks that lie in a frame or on a shaded ground, as notes, warnings and sidebars do. */
export function markPanels(blocks: Block[], sheet: Sheet): void {
  const isPanel = (area: Panel) => widthOf(area) > NARROWEST && (widthOf(area) < 0.8 * sheet.width || heightOf(area) < 0.85 * sheet.height);
  const shaded = shadedAreas(sheet).filter(isPanel);
  const framed = framedAreas(sheet).filter(isPanel);
  for (const frame of framed) frame.look = { ...shaded.find((area) => hasCenterIn(frame, area))?.look, ...frame.look };
  const holds = (panel: Panel, block: Block) => hasCenterIn(block, panel) && heightOf(panel) > heightOf(block) && widthOf(panel) > widthOf(block) - TOUCHING;
  const panels = [...framed, ...shaded];
  for (const [panel, own] of groupBy(blocks, (block) => panels.find((candidate) => holds(candidate, block)))) {
    // Code and tables have their own frames, and a few words are a heading's bar.
    const isText = own.some((block) => block.kind === 'paragraph' && block.role !== 'code' && block.lines.flatMap(({ spans }) => spans).length > 6);
    if (isText) for (const block of own) block.panel = panel;
  }
}

/** Shading is often painted paragraph by paragraph. */
function shadedAreas({ shapes }: Sheet): Panel[] {
  const fills = shapes.filter((shape) => shape.fill && shape.fill !== '#ffffff' && widthOf(shape) > NARROWEST && heightOf(shape) > TOUCHING);
  const stacks = groupBy(fills.sort((a, b) => a.top - b.top), ({ fill, right }) => `${fill} ${Math.round(right)}`);
  const areas = [...stacks.values()].flatMap((stack) => runsOf(stack, (fill, above) => fill.top < above.bottom + 1));
  return areas.map((area) => ({ ...boundsOf(area), look: { background: area[0].fill } }));
}

function framedAreas({ rules }: Sheet): Panel[] {
  const walls = groupBy(joinRules(rules).down, ({ top, bottom }) => `${Math.round(top / TOUCHING)} ${Math.round(bottom / TOUCHING)}`);
  return [...walls.values()].filter(({ length }) => length === 2).map((pair) => ({ ...boundsOf(pair), look: { border: true } }));
}
