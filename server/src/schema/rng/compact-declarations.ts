import { XML_NAMESPACE } from '../../document/parse-xml';
import { fail } from '../construct';
import type { Token, Tokens } from './compact-tokens';

export const XSD_DATATYPES = 'http://www.w3.org/2001/XMLSchema-datatypes';

/** What the head of a file in the compact syntax declares. A namespace that is `undefined` is inherited from the including file. */
export class Declarations {
  defaultNamespace: string | undefined;
  readonly prefixes = new Map([['xml', XML_NAMESPACE]]);
  private readonly inherited = new Set<string>();
  private readonly libraries = new Map([['xsd', XSD_DATATYPES]]);

  constructor(tokens: Tokens) {
    while (tokens.at('namespace') || tokens.at('default') || tokens.at('datatypes')) {
      if (tokens.take('datatypes')) this.readLibrary(tokens);
      else this.readNamespace(tokens);
    }
  }

  /** The namespace of the prefix that a token is, or begins with. */
  namespaceOf(token: Token): string | undefined {
    const [prefix] = token.value.split(':');
    if (this.inherited.has(prefix)) return undefined;
    return this.prefixes.get(prefix) ?? fail(token, `The prefix "${prefix}" is not declared.`);
  }

  libraryOf(token: Token): string {
    const [prefix] = token.value.split(':');
    return this.libraries.get(prefix) ?? fail(token, `The datatype prefix "${prefix}" is not declared.`);
  }

  private readLibrary(tokens: Tokens): void {
    const prefix = tokens.nextOf('a prefix', 'identifier', 'keyword').value;
    tokens.expect('=');
    this.libraries.set(prefix, tokens.literal());
  }

  private readNamespace(tokens: Tokens): void {
    const isDefault = tokens.take('default');
    tokens.expect('namespace');
    const prefix = isDefault && tokens.at('=') ? undefined : tokens.nextOf('a prefix', 'identifier', 'keyword').value;
    tokens.expect('=');
    const namespace = tokens.take('inherit') ? undefined : tokens.literal();
    if (isDefault) this.defaultNamespace = namespace;
    if (prefix === undefined) return;
    if (namespace === undefined) this.inherited.add(prefix);
    else this.prefixes.set(prefix, namespace);
  }
}
