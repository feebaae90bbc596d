import path from 'node:path';
import type { SourceDocument } from '../document/source';
import { readSource } from '../read/read';
import type { Dependencies, Files } from './files';
import type { Settings } from './settings';

interface Remembered {
  document: SourceDocument;
  used: Dependencies;
  size: number;
}

/** Reads sources, and remembers the most recent ones for as long as they and their style sheets stay the same. */
export class Documents {
  private readonly remembered = new Map<string, Remembered>();
  private size = 0;
  /** Files and folders that the call named, which count as part of the migration. */
  roots: readonly string[] = [];

  /** `budget` is in characters. The last document is kept whatever its size. */
  constructor(
    private readonly settings: Settings,
    private readonly files: Files,
    private readonly budget: number,
  ) {}

  /** Adds to `used` the files that the document was made from. */
  async read(file: string, used?: Dependencies): Promise<SourceDocument> {
    const known = this.remembered.get(file);
    const entry = known && this.files.areUnchanged(known.used) ? known : await this.readAgain(file);
    this.remember(file, entry);
    for (const [name, hash] of entry.used) used?.set(name, hash);
    return entry.document;
  }

  /** The folders from which a source may take style sheets and images. */
  boundsOf(file: string): string[] {
    const { configFile, folder, sources, examples } = this.settings;
    const own = examples && file.startsWith(examples + path.sep) ? [examples] : [];
    return [path.dirname(file), ...(configFile ? [folder] : []), ...sources, ...own, ...this.roots];
  }

  private async readAgain(file: string): Promise<Remembered> {
    const used: Dependencies = new Map([[file, this.files.hash(file)]]);
    const resolver = this.files.resolver({ bounds: this.boundsOf(file), used });
    const document = await readSource({ file, content: this.files.content(file), resolver, encoding: this.settings.encoding });
    const size = document.leaves.reduce((sum, leaf) => sum + leaf.text.length + 100 * leaf.runs.length, document.markup?.length ?? 0);
    return { document, used, size };
  }

  private remember(file: string, entry: Remembered): void {
    this.forget(file);
    this.size += entry.size;
    for (const oldest of this.remembered.keys()) if (this.size > this.budget) this.forget(oldest);
    this.remembered.set(file, entry);
  }

  private forget(file: string): void {
    this.size -= this.remembered.get(file)?.size ?? 0;
    this.remembered.delete(file);
  }
}
