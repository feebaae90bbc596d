import path from 'node:path';
import { UptagError, type Problem } from '../../server/src/document/problem';
import type { Box, Leaf, Run, SourceDocument } from '../../server/src/document/source';
import { readSource } from '../../server/src/read/read';

export const FOLDER = path.resolve('legacy');

interface Surroundings {
  encoding?: string;
  /** By their paths from the source's folder. */
  files?: Record<string, string>;
}

export function read(content: string | Uint8Array, name = 'page.html', { encoding, files = {} }: Surroundings = {}): Promise<SourceDocument> {
  const texts = new Map(Object.entries(files).map(([file, text]) => [path.resolve(FOLDER, file), Buffer.from(text)]));
  return readSource({ file: path.join(FOLDER, name), content, encoding, resolver: { read: (file) => texts.get(file) } });
}

export async function refusal(...source: Parameters<typeof read>): Promise<Problem> {
  const error = await read(...source).then(() => new Error('The source was read.'), (thrown: unknown) => thrown);
  if (error instanceof UptagError) return error.problem;
  throw error;
}

export async function sketch(...source: Parameters<typeof read>): Promise<string> {
  return sketchOf(await read(...source));
}

/** Boxes as `tag(…)`, leaves parted by `|`, typed markers in `«»`, and `~` before furniture. */
export function sketchOf({ leaves }: SourceDocument): string {
  let open: Box[] = [];
  let result = '';
  leaves.forEach((leaf, index) => {
    const boxes = ancestry(leaf.box);
    const shared = boxes.filter((box, depth) => box === open[depth]).length;
    const gap = index === 0 ? '' : leaf.box === leaves[index - 1].box ? '|' : ' ';
    result += ')'.repeat(open.length - shared) + gap + boxes.slice(shared).map((box) => `${label(box)}(`).join('') + textOf(leaf);
    open = boxes;
  });
  return result + ')'.repeat(open.length);
}

/** Each run's text with what `describe` says of it. */
export function runsOf<T>({ leaves }: SourceDocument, describe: (run: Run) => T): [string, T][] {
  return leaves.flatMap(({ text, runs }) => runs.map((run): [string, T] => [text.slice(run.start, run.end), describe(run)]));
}

export function omissions({ omitted }: SourceDocument): string[] {
  return omitted.map(({ reason, text }) => `${reason}: ${text}`);
}

function ancestry(box: Box): Box[] {
  return box.parent ? [...ancestry(box.parent), box] : [];
}

function label({ tag, headingLevel, cell, attributes }: Box): string {
  if (headingLevel) return `h${headingLevel}`;
  if (cell && cell.rowSpan * cell.columnSpan > 1) return `${tag}${cell.rowSpan}x${cell.columnSpan}`;
  return tag === 'ol' ? ['ol', attributes?.type, attributes?.start].filter(Boolean).join(':') : tag;
}

function textOf({ text, runs, typedMarker = 0, furniture }: Leaf): string {
  const shown = runs.map(({ start, end, object }) => {
    if (!object) return text.slice(Math.max(start, typedMarker), Math.max(end, typedMarker));
    return object.kind === 'note' ? '^' : `[${object.kind === 'image' ? object.address : object.text}]`;
  });
  return (furniture ? '~' : '') + (typedMarker ? `«${text.slice(0, typedMarker).trim()}»` : '') + shown.join('');
}
