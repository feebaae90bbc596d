import { posix } from 'node:path';
import { UptagError } from '../../document/problem';
import type { Box, SourceDocument } from '../../document/source';
import type { Relationship } from './package';
import type { WordFile } from './word-file';

type ChunkReader = (name: string, content: Uint8Array) => Promise<SourceDocument>;

/** Reads the documents that a file embeds with `w:altChunk` (17.17.2), which Word merges into it on opening. */
export async function readChunks(word: WordFile, read: ChunkReader): Promise<void> {
  for (const part of word.parts.related(word.main, 'aFChunk')) {
    const content = word.parts.inflate(part, 'markup');
    try {
      if (content) word.chunks.set(part, await read(posix.basename(part), content));
    } catch (error) {
      // One that cannot be read is reported where it stands.
      if (!(error instanceof UptagError) || error.problem.code.startsWith('too-')) throw error;
    }
  }
}

/** Puts the leaves of an embedded document at its place. */
export function graftChunk(relationship: Relationship | undefined, parent: Box, word: WordFile): void {
  const part = relationship?.target ?? '';
  const chunk = word.chunks.get(part);
  if (!chunk) {
    const message = `An embedded document (${part}) cannot be read, so its text is left out. Open the file in Word and save it, which merges it in.`;
    return word.warn('embedded-document', message);
  }
  const { builder, place } = word;
  const { leaves, omitted, problems } = structuredClone(chunk);
  for (const leaf of leaves) {
    let top = leaf.box;
    while (top.parent && top.parent !== parent) top = top.parent;
    if (!top.parent) Object.assign(top, { tag: 'div', parent });
    const runs = leaf.runs.map(({ start, end, style, link, object }) => {
      if (object?.kind === 'image' && object.data) object.address = word.imageName(`${part}/${object.address}`);
      return { start, end, style: builder.style(style), ...(link && { link }), ...(object && { object }) };
    });
    builder.leaves.push({ ...leaf, runs, place });
  }
  for (const { text, reason } of omitted) word.omit(text, reason);
  for (const problem of problems) builder.problems.push({ ...problem, file: builder.file, place });
}
