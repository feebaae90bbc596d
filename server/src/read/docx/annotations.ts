import type { Box } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import { wordsOf } from './content';
import { children } from './markup';
import type { WordFile } from './word-file';

type Kind = 'footnotes' | 'endnotes' | 'comments';

export interface Annotation {
  element: XmlElement;
  part: string;
  /** Set once a note has been placed. */
  box?: Box;
  used?: boolean;
}

/** The notes and comments of a file. */
export class Annotations {
  private readonly byKind = new Map<Kind, Map<string, Annotation>>();

  constructor(private readonly word: WordFile) {}

  use(kind: Kind, id: string): Annotation | undefined {
    const annotation = this.all(kind).get(id);
    if (annotation) annotation.used = true;
    return annotation;
  }

  /** Lists those that no visible text refers to. */
  omitUnused(): void {
    for (const kind of ['footnotes', 'endnotes', 'comments'] as const) {
      const unused = [...this.all(kind).values()].filter(({ used }) => !used);
      for (const { element } of unused) this.word.omit(wordsOf(element), kind === 'comments' ? 'comment' : 'note that nothing refers to');
    }
  }

  private all(kind: Kind): Map<string, Annotation> {
    let found = this.byKind.get(kind);
    if (!found) {
      const [part] = this.word.parts.related(this.word.main, kind);
      const elements = children(this.word.parts.xml(part), `w:${kind.slice(0, -1)}`);
      this.byKind.set(kind, (found = new Map(elements.map((element) => [element.attributes['w:id'], { element, part }]))));
    }
    return found;
  }
}
