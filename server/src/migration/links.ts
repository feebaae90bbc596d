import path from 'node:path';
import { localFile } from '../schema/catalog';
import { addressFrom } from './paths';

/** Where links to one source lead. */
export interface Destinations {
  /** For a link without a fragment. */
  start: string;
  /** By anchor of the source. */
  anchors: ReadonlyMap<string, { file: string; fragment: string }>;
}

/** The file that a relative link names, and the anchor in it. Undefined for a link to the web or within the document. */
export function linkedFile(address: string, source: string): { file: string; anchor: string } | undefined {
  const [, location, anchor = ''] = /^([^#]*)(?:#(.*))?$/s.exec(address) as RegExpExecArray;
  const file = location && localFile(location, source);
  return file ? { file, anchor } : undefined;
}

/** The address by which a result links to an anchor. `found` is false where only the start of the document could be linked. */
export function addressOf(result: string, { start, anchors }: Destinations, anchor: string): { address: string; found: boolean } {
  const destination = anchor ? (anchors.get(anchor) ?? anchors.get(unescaped(anchor))) : undefined;
  const address = addressFrom(path.dirname(result), destination?.file ?? start);
  return { address: destination?.fragment ? `${address}#${destination.fragment}` : address, found: !anchor || destination !== undefined };
}

function unescaped(anchor: string): string {
  return anchor.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}
