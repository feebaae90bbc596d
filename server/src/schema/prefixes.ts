import { XML_NAMESPACE } from '../document/parse-xml';

export const INSTANCE_NAMESPACE = 'http://www.w3.org/2001/XMLSchema-instance';

const CONVENTIONAL = new Map([
  ['http://www.w3.org/1999/xlink', 'xlink'],
  ['http://www.w3.org/1998/Math/MathML', 'mml'],
  ['http://www.w3.org/2000/svg', 'svg'],
  ['http://www.w3.org/1999/xhtml', 'html'],
  ['http://www.w3.org/2001/XInclude', 'xi'],
  [INSTANCE_NAMESPACE, 'xsi'],
]);

/** Gives each namespace of a schema one prefix: the schema's own, else the conventional one, else a made one. */
export class Prefixes {
  /** The prefixes handed out so far. */
  readonly used = new Map<string, string>();
  private readonly byNamespace = new Map([[XML_NAMESPACE, 'xml']]);

  /**
   * @param defaultNamespace Must be '' if the schema has an element in no namespace, since no prefix can stand for that.
   * @param declared The prefixes and namespaces that the schema's files declare, the entry file's first.
   */
  constructor(private readonly defaultNamespace: string, private readonly declared: (readonly [string, string])[]) {
    if (defaultNamespace) this.used.set('', defaultNamespace);
  }

  elementName(namespace: string, localName: string): string {
    return namespace === this.defaultNamespace ? localName : this.attributeName(namespace, localName);
  }

  attributeName(namespace: string, localName: string): string {
    return namespace ? `${this.byNamespace.get(namespace) ?? this.assign(namespace)}:${localName}` : localName;
  }

  private assign(namespace: string): string {
    const own = this.declared.filter((declaration) => declaration[1] === namespace).map(([prefix]) => prefix);
    let prefix = [...own, CONVENTIONAL.get(namespace)].find((candidate) => candidate && !this.used.has(candidate));
    for (let number = 1; !prefix || this.used.has(prefix); number++) prefix = `ns${number}`;
    this.used.set(prefix, namespace);
    this.byNamespace.set(namespace, prefix);
    return prefix;
  }
}
