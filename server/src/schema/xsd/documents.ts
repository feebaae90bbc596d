import { XML_NAMESPACE } from '../../document/parse-xml';
import type { Problem } from '../../document/problem';
import { fail, parseConstructs, placeOf, requiredAttribute, unused, type Construct, type Parsed } from '../construct';
import type { SchemaFile, SchemaFiles } from '../files';
import { allowChildren, Components, XSD_NAMESPACE, type SchemaDocument } from './components';

/** Most schemas import the `xml:` attributes from the web, or from nowhere. XML itself fixes their types, so no file is needed. */
const XML_ATTRIBUTES = `<schema xmlns="${XSD_NAMESPACE}" targetNamespace="${XML_NAMESPACE}">
  <attribute name="id" type="ID"/>
  <attribute name="base" type="anyURI"/>
  <attribute name="space"><simpleType>
    <restriction base="NCName"><enumeration value="default"/><enumeration value="preserve"/></restriction>
  </simpleType></attribute>
  <attribute name="lang"><simpleType>
    <union memberTypes="language"><simpleType><restriction base="string"><length value="0"/></restriction></simpleType></union>
  </simpleType></attribute>
  <attributeGroup name="specialAttrs">
    <attribute ref="xml:id"/><attribute ref="xml:base"/><attribute ref="xml:space"/><attribute ref="xml:lang"/>
  </attributeGroup>
</schema>`;

/** Follows the includes, imports and redefines of an XSD (Part 1, 4.2), and gathers the components of all its files. */
export class Documents {
  readonly components = new Components();
  /** The entry file's comes first. */
  readonly all: SchemaDocument[] = [];
  readonly modules = new Map<string, Parsed>();
  readonly problems: Problem[] = [];
  private needsXmlAttributes = false;

  constructor(file: string, private readonly files: SchemaFiles) {
    const root = this.rootOf(files.read(file));
    this.read(root, targetOf(root));
    if (this.needsXmlAttributes && !this.all.some(({ namespace }) => namespace === XML_NAMESPACE)) {
      this.read(parseConstructs({ file, text: XML_ATTRIBUTES }, XSD_NAMESPACE, 'an XSD').root, XML_NAMESPACE);
    }
  }

  private read(root: Construct, namespace: string): void {
    if (this.all.some((known) => known.root === root && known.namespace === namespace)) return;
    const document = { root, namespace };
    this.all.push(document);
    for (const child of root.children) {
      if (child.name === 'import') this.import(child);
      else if (child.name === 'include' || child.name === 'redefine') this.include(child, document);
      else this.components.add(child, document);
    }
  }

  private include(reference: Construct, document: SchemaDocument): void {
    const root = this.open(reference);
    if (targetOf(root) && targetOf(root) !== document.namespace) {
      fail(reference, `This file has another target namespace, ${targetOf(root)}, so it must be imported.`);
    }
    this.read(root, document.namespace);
    allowChildren(reference, reference.name === 'redefine' ? ['simpleType', 'complexType', 'group', 'attributeGroup'] : []);
    for (const child of reference.children) this.components.redefine(child, document);
  }

  private import(reference: Construct): void {
    const namespace = reference.attributes.namespace?.trim() ?? '';
    const address = reference.attributes.schemaLocation?.trim();
    const found = this.files.find({ address: address ?? namespace }, reference.module.file);
    if (!found && namespace === XML_NAMESPACE && (!address || /^https?:/.test(address))) {
      this.needsXmlAttributes = true;
    } else if (found || address) {
      const root = found ? this.rootOf(this.files.read(found)) : this.open(reference);
      if (targetOf(root) !== namespace) fail(reference, `This imports "${namespace}", but the file's target namespace is "${targetOf(root)}".`);
      if (this.repeatsImport(root, namespace)) this.problems.push(unused(reference, 'This file is not used: an earlier one defines the same names.'));
      else this.read(root, namespace);
    }
  }

  /** Modules from different makers often each bring their own copy of a small schema, such as that of XLink. */
  private repeatsImport(root: Construct, namespace: string): boolean {
    const earlier = this.all.filter((document) => document.namespace === namespace);
    if (earlier.some((document) => document.root === root)) return false;
    const defines = ({ children }: Construct) => children.filter(({ attributes }) => attributes.name).map((child) => `${child.name} ${child.attributes.name}`);
    const known = new Set(earlier.flatMap((document) => defines(document.root)));
    return defines(root).some((name) => known.has(name));
  }

  private open(reference: Construct): Construct {
    const address = requiredAttribute(reference, 'schemaLocation');
    return this.rootOf(this.files.open({ address }, reference.module.file, () => placeOf(reference)));
  }

  private rootOf(module: SchemaFile): Construct {
    const parsed = this.modules.get(module.file) ?? parseConstructs(module, XSD_NAMESPACE, 'an XSD');
    this.modules.set(module.file, parsed);
    if (parsed.root.name !== 'schema') fail(parsed.root, `The root of an XSD must be <schema>, not <${parsed.root.name}>.`);
    return parsed.root;
  }
}

function targetOf(root: Construct): string {
  return root.attributes.targetNamespace?.trim() ?? '';
}
