import type { Problem } from '../../document/problem';
import type { XmlElement } from '../../document/xml';
import type { Schema } from '../../schema/model';
import { declareNamespaces } from '../../schema/names';
import { AttributeWriter } from '../attributes/assign';
import { Ids } from '../attributes/ids';
import type { ConvertOptions } from '../conversion';
import type { Model } from '../model';
import type { Parse } from '../parse';
import { brokenLinks, missingContent } from '../results/problems';
import { serialize, XML_DECLARATION } from '../serialize';
import { complete, type Missing } from './complete';
import { sendHome } from './homes';
import { Node } from './node';
import { shapeTables } from './tables';
import { Tree } from './tree';

export interface Written {
  tree: Tree;
  xml: string;
  fragments: Map<string, string>;
  problems: Problem[];
}

/** Makes the finished file from a parse. */
export function write(parse: Parse, schema: Schema, model: Model, options: ConvertOptions): Written {
  const tree = new Tree(parse, schema, model.habits);
  const { root, reading } = tree;
  sendHome(root, model.habits.homes);
  const ids = new Ids(tree, model.attributes, options.name);
  new AttributeWriter(tree, model.attributes, ids, options).write(root);
  shapeTables(root, reading);
  const reference = options.schemaReference?.(schema, root.name);
  Object.assign(root.attributes, reference?.attributes);
  const missing: Missing[] = [];
  complete(root, ids, missing);
  const fragments = ids.fragments();
  declareNamespaces(root, schema);
  const head = XML_DECLARATION + (reference?.prolog ? `${reference.prolog.trimEnd()}\n` : '');
  const onContent = (element: XmlElement, offset: number) => element instanceof Node && (element.offset = head.length + offset);
  const xml = `${head}${serialize(root, { isIndented, onContent })}\n`;
  return { tree, xml, fragments, problems: [...missingContent(missing, reading), ...brokenLinks(tree)] };
}

/** White space is added only where it cannot be taken for text. */
function isIndented(element: XmlElement): boolean {
  if (!(element instanceof Node) || element.inline || element.type.attributes.get('xml:space')?.preset === 'preserve') return false;
  return element.children.every((child) => child instanceof Node && !child.inline);
}
