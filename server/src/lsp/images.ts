import path from 'node:path';
import { partAt } from './reviewed';
import type { Sessions } from './sessions';

/** The formats that a browser shows. In an `img`, SVG runs no script and loads nothing. */
const MEDIA_TYPES = new Map(
  Object.entries({ '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg', '.gif': 'gif', '.webp': 'webp', '.bmp': 'bmp', '.svg': 'svg+xml' }),
);
const MOST_BYTES = 20_000_000;

/** The pictures of the review editor, whose page may load no file. */
export function registerImages(sessions: Sessions): void {
  sessions.editor.answer('uptag/image', async (at) => {
    const reviewed = await sessions.reviewedAt(at);
    const { leaf, start } = at.target;
    const image = reviewed.source.leaves[leaf].runs.find((run) => run.start === start)?.object;
    if (image?.kind !== 'image') return null;
    const type = MEDIA_TYPES.get(path.extname(image.address.replace(/[?#].*/, '')).toLowerCase());
    const bytes = type && partAt(reviewed, leaf).images.bytesOf(image);
    return bytes && bytes.length <= MOST_BYTES ? `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}` : null;
  });
}
