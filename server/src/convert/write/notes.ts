import { localName } from '../../document/xml';
import { idAttribute } from '../attributes/ids';
import type { Links } from '../attributes/links';
import { freeEdge } from './insertions';
import { Node } from './node';

/** The best first. */
const REFERENCES = ['footnoteref', 'fnref', 'noteref', 'xref', 'ptr', 'ref'];

/** Elements that point to a note from where it does not stand itself. They get their addresses once the notes have ids. */
export class NoteReferences {
  readonly notes = new Set<Node>();
  readonly made: { reference: Node; note: Node }[] = [];
  private readonly referred = new Set<Node>();

  constructor(private readonly links: Links) {}

  /** For a further mark of the note, at the end of the host. False if the schema has no such element here. */
  add(host: Node, note: Node): boolean {
    const reference = this.create(host, note);
    if (!reference) return false;
    host.children.push(reference);
    // In DITA, a note that has an id is shown only where it is referred to.
    if (!this.referred.has(note) && isDitaNote(note)) this.addAfter(note);
    this.referred.add(note);
    return true;
  }

  /** What stays behind where an element is moved away. */
  inPlaceOf(node: Node, host: Node): Node[] {
    const reference = this.notes.has(node) ? this.create(host, node) : undefined;
    return reference ? [reference] : [];
  }

  private addAfter(note: Node): void {
    const host = note.parent as Node;
    host.children.splice(host.children.lastIndexOf(note) + 1, 0, ...this.inPlaceOf(note, host));
  }

  private create(host: Node, note: Node): Node | undefined {
    const types = REFERENCES.flatMap((wanted) => freeEdge(host, (name) => localName(name) === wanted)?.type ?? []);
    const type = types.find((candidate) => this.links.isLink(candidate) && candidate.start.accepting);
    if (!type || !idAttribute(note.type)) return undefined;
    const reference = new Node(type, host);
    reference.inline = true;
    // JATS and DITA say what kind of element a reference leads to.
    const kind = type.attributes.get('ref-type') ?? (isDitaNote(note) ? type.attributes.get('type') : undefined);
    if (kind?.value.accepts(note.name)) reference.attributes[kind.name] = note.name;
    this.made.push({ reference, note });
    return reference;
  }
}

function isDitaNote({ type }: Node): boolean {
  return type.attributes.get('class')?.preset?.includes(' topic/fn ') ?? false;
}
