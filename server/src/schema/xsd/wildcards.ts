import type { Construct } from '../construct';
import { tokensOf } from '../datatypes/simple-type';
import type { SchemaDocument } from './components';

export interface Wildcard {
  admits(namespace: string): boolean;
  /** `strict` lets in only what is declared at the top level, `skip` anything unchecked, and `lax` checks what is declared. */
  process: string;
}

export const ANYTHING: Wildcard = { admits: () => true, process: 'lax' };

/** Reads an `any` or `anyAttribute`. */
export function wildcardOf({ attributes }: Construct, document: SchemaDocument): Wildcard {
  const process = attributes.processContents?.trim() ?? 'strict';
  const tokens = tokensOf(attributes.namespace ?? '##any');
  if (tokens.includes('##any')) return { ...ANYTHING, process };
  if (tokens.includes('##other')) return { process, admits: (namespace) => namespace !== '' && namespace !== document.namespace };
  const listed = tokens.map((token) => (token === '##local' ? '' : token === '##targetNamespace' ? document.namespace : token));
  return { process, admits: (namespace) => listed.includes(namespace) };
}

/** The union (`some`) or intersection (`every`) of those that are given. The first says how content is processed. */
export function joinWildcards(quantifier: 'some' | 'every', wildcards: (Wildcard | undefined)[]): Wildcard | undefined {
  const given = wildcards.filter((wildcard) => wildcard !== undefined);
  if (given.length < 2) return given[0];
  return { process: given[0].process, admits: (namespace) => given[quantifier]((wildcard) => wildcard.admits(namespace)) };
}
