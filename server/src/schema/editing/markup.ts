import { type Scope, scopeInside } from '../../document/parse-xml';
import { escapeAttribute, escapeText, localName } from '../../document/xml';
import { fillToEnd } from '../fill';
import type { AttributeType, Edge, ElementType, Schema } from '../model';
import { namesOf } from '../names';

/** In new markup, a place that the user will want to fill in, with its first content. XML forbids the marks, so no text holds them. */
// eslint-disable-next-line no-control-regex -- see above
export const SLOT = /\x01([^\x02]*)\x02/g;

export function slot(content = ''): string {
  return `\x01${content}\x02`;
}

export function withoutSlots(markup: string): string {
  return markup.replace(SLOT, '$1');
}

export interface Tags {
  start: string;
  end: string;
  /** Inside the element. */
  scope: Scope;
}

/** Writes the least markup that the schema asks for. The ids that one writer makes differ from each other and from those `taken`. */
export class MarkupWriter {
  private readonly made = new Set<string>();

  constructor(private readonly schema: Schema, private readonly taken: { has(id: string): boolean }) {}

  /** With the attributes that it requires. */
  tags(type: ElementType, outer: Scope): Tags {
    const { name, declarations } = namesOf(this.schema).write(type.name, 'element', outer);
    let scope = scopeInside(outer, declarations);
    let start = `<${name}${this.declarations(declarations, type)}`;
    for (const attribute of type.missingAttributes({})) {
      start += ` ${this.attribute(type, attribute, scope)}`;
      scope = scopeInside(scope, namesOf(this.schema).write(attribute.name, 'attribute', scope).declarations);
    }
    return { start: `${start}>`, end: `</${name}>`, scope };
  }

  /** With the children that it requires. The type must have a finite `emptyCost`. */
  element(type: ElementType, outer: Scope): string {
    const { start, end, scope } = this.tags(type, outer);
    if (type.start.term.kind === 'empty') return `${start.slice(0, -1)}/>`;
    const children = this.elements(fillToEnd(type.start) ?? [], scope).join('');
    return start + (children || slot(escapeText(type.value?.blank ?? ''))) + end;
  }

  elements(row: readonly Edge[], scope: Scope): string[] {
    return row.map(({ type }) => this.element(type, scope));
  }

  /** `name="value"`, and the declaration of its prefix if there is none yet. */
  attribute(type: ElementType, attribute: AttributeType, scope: Scope, value = this.firstValue(type, attribute)): string {
    const { name, declarations } = namesOf(this.schema).write(attribute.name, 'attribute', scope);
    return `${name}="${slot(escapeAttribute(value))}"${this.declarations(declarations, type)}`;
  }

  /** Each with a space before it. A DTD allows only those that it declares. */
  declarations(declarations: Record<string, string>, type: ElementType): string {
    return Object.entries(declarations)
      .filter(([name]) => this.schema.language !== 'dtd' || type.attributes.has(name))
      .map(([name, namespace]) => ` ${name}="${escapeAttribute(namespace)}"`)
      .join('');
  }

  uniqueId(stem: string): string {
    let id = stem;
    for (let number = 2; this.taken.has(id) || this.made.has(id); number++) id = `${stem}-${number}`;
    this.made.add(id);
    return id;
  }

  firstValue(type: ElementType, { preset, value }: AttributeType): string {
    return preset ?? (value.kind === 'id' ? this.uniqueId(localName(type.name)) : (value.blank ?? ''));
  }
}
