import path from 'node:path';
import { Files } from '../migration/files';
import { readSource } from '../read/read';
import type { Editor } from './editor';
import { fileOf } from './uris';

/** The fields of a paper's header. The paper need not be in a migration. */
export function registerMetadata(editor: Editor): void {
  editor.answer('uptag/extract', async ({ uri }) => {
    const file = fileOf(uri);
    const files = new Files(editor.unsaved);
    const paper = await readSource({ file, content: files.content(file), resolver: files.resolver({ bounds: [path.dirname(file)] }) });
    const { extractMetadata } = await import('../migration/fields');
    return extractMetadata(paper, file);
  });
}
