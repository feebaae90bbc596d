import { type Problem, UptagError } from '../../document/problem';
import type { Schema } from '../../schema/model';
import { declareNamespaces } from '../../schema/names';
import { AttributeWriter } from '../attributes/assign';
import { Ids } from '../attributes/ids';
import { linksOf } from '../attributes/links';
import type { ConvertOptions } from '../conversion';
import type { Model } from '../model';
import type { Parse } from '../parse';
import { linkProblems, missingContent, placeOfWord, unplacedObjects } from '../results/problems';
import { serialize, XML_DECLARATION } from '../serialize';
import { complete, type Missing } from './complete';
import { sendHome } from './homes';
import { linkImages, repairLinks } from './links';
import type { Node } from './node';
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
  const tree = new Tree(parse, schema, model);
  const { root, reading } = tree;
  const links = linksOf(model.attributes);
  sendHome(tree, model.habits.homes);
  const ids = new Ids(tree, model.attributes, options.name);
  repairLinks(tree, links, ids);
  linkImages(tree, links, ids);
  const attributes = new AttributeWriter(tree, model.attributes, ids, options);
  attributes.write(root);
  for (const { reference, note } of tree.noteReferences.made) attributes.refer(reference, note);
  shapeTables(root, reading);
  const reference = options.schemaReference?.(schema, root.name);
  Object.assign(root.attributes, reference?.attributes);
  const missing: Missing[] = [];
  complete(root, ids, missing);
  const fragments = ids.fragments();
  declareNamespaces(root, schema);
  const head = XML_DECLARATION + (reference?.prolog ? `${reference.prolog.trimEnd()}\n` : '');
  const xml = serialize(head, root, reading.words.leaf);
  assertWritten(tree);
  const problems = [...missingContent(missing, reading), ...linkProblems(tree, links, ids, attributes.writtenLinks), ...unplacedObjects(tree)];
  return { tree, xml, fragments, problems };
}

/** A word without a holder is listed as dropped. This checks the others: each holder is in the file, with all the text that it was given. */
export function assertWritten({ holders, reading }: Pick<Tree, 'holders' | 'reading'>): void {
  let previous: Node | undefined;
  for (let word = 0; word < holders.length; word++) {
    const holder = holders[word];
    if (!holder || holder === previous) continue;
    previous = holder;
    if (holder.owed > 0) for (const child of holder.children) if (typeof child === 'string') holder.owed -= child.length;
    if (holder.offset > 0 && holder.owed <= 0) continue;
    const message = `A fault in Uptag would have lost the text from "${reading.words.text(word)}" on, so there is no result. Please report it.`;
    throw new UptagError('text-lost', message, undefined, placeOfWord(reading, word));
  }
}
