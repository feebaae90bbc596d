import { MAX_NESTING } from '../../document/limits';
import { fail, type Construct, type Located, type Parsed } from '../construct';
import type { SchemaFile } from '../files';
import { Declarations } from './compact-declarations';
import { Tokens, type Token } from './compact-tokens';

const OPERATORS: Record<string, string> = { ',': 'group', '|': 'choice', '&': 'interleave' };
const REPEATS: Record<string, string> = { '?': 'optional', '*': 'zeroOrMore', '+': 'oneOrMore' };
const ASSIGNMENTS: Record<string, string | undefined> = { '=': undefined, '|=': 'choice', '&=': 'interleave' };

/** Translates the compact syntax of RELAX NG to the constructs of its XML syntax, which keep their places in the compact file. */
export function parseCompact(module: SchemaFile): Parsed {
  return new CompactParser(module).parse();
}

class CompactParser {
  private readonly tokens: Tokens;
  private readonly declarations: Declarations;
  private readonly annotations = new Map<string, Located>();
  private depth = 0;

  constructor(module: SchemaFile) {
    this.tokens = new Tokens(module);
    this.declarations = new Declarations(this.tokens);
  }

  parse(): Parsed {
    const first = this.tokens.peek();
    const root = this.atGrammar() ? this.make('grammar', first, {}, this.components()) : this.pattern();
    this.tokens.nextOf(root.name === 'grammar' ? 'a definition' : 'the end of the file', 'end');
    return { root, annotations: this.annotations };
  }

  /** A file is a pattern or the inside of a grammar. What follows the first annotation tells which. */
  private atGrammar(): boolean {
    const { tokens } = this;
    let ahead = 0;
    for (let depth = 0; (depth || tokens.at('[', ahead)) && tokens.peek(ahead).kind !== 'end'; ahead++) {
      depth += tokens.at('[', ahead) ? 1 : tokens.at(']', ahead) ? -1 : 0;
    }
    const opens = tokens.peek(ahead).kind === 'end' || tokens.at('div', ahead) || tokens.at('include', ahead);
    return opens || ['[', ...Object.keys(ASSIGNMENTS)].some((sign) => tokens.at(sign, ahead + 1));
  }

  private components(): Construct[] {
    const { tokens } = this;
    const components: Construct[] = [];
    while (!tokens.at('}') && tokens.peek().kind !== 'end') {
      if (tokens.peek().kind !== 'sign' && tokens.at('[', 1)) this.annotationElement();
      else components.push(this.nested(() => this.component()));
    }
    return components;
  }

  private component(): Construct {
    const { tokens } = this;
    this.annotation();
    const first = tokens.peek();
    if (tokens.take('div')) return this.make('div', first, {}, this.braced(() => this.components()));
    if (tokens.take('include')) return this.make('include', first, this.address(), tokens.at('{') ? this.braced(() => this.components()) : []);
    const name = tokens.take('start') ? undefined : this.identifier('a definition');
    const sign = Object.keys(ASSIGNMENTS).find((candidate) => tokens.take(candidate)) ?? tokens.unexpected('"=", "|=" or "&="');
    return this.make(name ? 'define' : 'start', first, { name, combine: ASSIGNMENTS[sign] }, [this.pattern()]);
  }

  private pattern(): Construct {
    const { tokens } = this;
    const first = tokens.peek();
    const parts = [this.particle()];
    const operator = Object.keys(OPERATORS).find((sign) => tokens.at(sign));
    if (!operator) return parts[0];
    while (tokens.take(operator)) parts.push(this.particle());
    if (Object.keys(OPERATORS).some((sign) => tokens.at(sign))) {
      fail(tokens.peek(), `"${operator}" and "${tokens.peek().value}" cannot be mixed without parentheses.`);
    }
    return this.make(OPERATORS[operator], first, {}, parts);
  }

  private particle(): Construct {
    const primary = this.annotated(() => this.primary());
    const sign = Object.keys(REPEATS).find((candidate) => this.tokens.take(candidate));
    this.followingAnnotations();
    return sign ? this.make(REPEATS[sign], primary, {}, [primary]) : primary;
  }

  private primary(): Construct {
    const { tokens } = this;
    const first = tokens.peek();
    if (tokens.take('(')) return this.closedBy(')', this.pattern());
    if (first.kind === 'literal') return this.make('value', first, {}, [], tokens.literal());
    if (first.kind === 'identifier') return this.make('ref', first, { name: tokens.next().value });
    if (first.kind === 'prefixed' || tokens.at('string') || tokens.at('token')) return this.datatype(tokens.next());
    if (tokens.take('element') || tokens.take('attribute')) {
      const unprefixed = first.value === 'element' ? this.declarations.defaultNamespace : '';
      return this.make(first.value, first, {}, [this.nameClass(unprefixed), this.braced(() => this.pattern())]);
    }
    if (tokens.take('list') || tokens.take('mixed')) return this.make(first.value, first, {}, [this.braced(() => this.pattern())]);
    if (tokens.take('empty') || tokens.take('text') || tokens.take('notAllowed')) return this.make(first.value, first);
    if (tokens.take('parent')) return this.make('parentRef', first, { name: this.identifier('the name of a definition') });
    if (tokens.take('external')) return this.make('externalRef', first, this.address());
    if (tokens.take('grammar')) return this.make('grammar', first, {}, this.braced(() => this.components()));
    return tokens.unexpected('a pattern');
  }

  private datatype(name: Token): Construct {
    const { tokens } = this;
    const type = { type: localPart(name), datatypeLibrary: name.kind === 'prefixed' ? this.declarations.libraryOf(name) : '' };
    if (tokens.peek().kind === 'literal') return this.make('value', name, type, [], tokens.literal());
    const children = tokens.at('{') ? this.braced(() => this.parameters()) : [];
    if (tokens.take('-')) children.push(this.make('except', tokens.peek(), {}, [this.annotated(() => this.primary())]));
    return this.make('data', name, type, children);
  }

  private parameters(): Construct[] {
    const parameters: Construct[] = [];
    while (!this.tokens.at('}')) {
      this.annotation();
      const name = this.tokens.nextOf('a parameter or "}"', 'identifier', 'keyword');
      this.tokens.expect('=');
      parameters.push(this.make('param', name, { name: name.value }, [], this.tokens.literal()));
    }
    return parameters;
  }

  private nameClass(unprefixed: string | undefined): Construct {
    const parts: Construct[] = [];
    do parts.push(this.simpleNameClass(unprefixed));
    while (this.tokens.take('|'));
    return parts.length > 1 ? this.make('choice', parts[0], {}, parts) : parts[0];
  }

  private simpleNameClass(unprefixed: string | undefined): Construct {
    const { tokens } = this;
    return this.annotated(() => {
      if (tokens.take('(')) return this.closedBy(')', this.nameClass(unprefixed));
      const name = tokens.at('*') ? tokens.next() : tokens.nextOf('a name', 'identifier', 'keyword', 'prefixed', 'namespace');
      const ns = name.value.includes(':') ? this.declarations.namespaceOf(name) : unprefixed;
      if (!name.value.endsWith('*')) return this.make('name', name, { ns }, [], localPart(name));
      const except = tokens.take('-') ? [this.make('except', tokens.peek(), {}, [this.simpleNameClass(unprefixed)])] : [];
      if (name.kind === 'sign') return this.make('anyName', name, {}, except);
      return this.make('nsName', name, { ns }, except);
    });
  }

  /** The namespace that the other file inherits is not `ns`, which the overrides of an include would inherit as well. */
  private address(): Construct['attributes'] {
    const href = this.tokens.literal();
    if (!this.tokens.take('inherit')) return { href, passedNs: this.declarations.defaultNamespace };
    this.tokens.expect('=');
    return { href, passedNs: this.declarations.namespaceOf(this.tokens.nextOf('a prefix', 'identifier', 'keyword')) };
  }

  private identifier(description: string): string {
    const token = this.tokens.peek();
    if (token.kind === 'keyword') fail(token, `Expected ${description}, but "${token.value}" is a keyword. As a name, write \\${token.value}.`);
    return this.tokens.nextOf(description, 'identifier').value;
  }

  private annotated(read: () => Construct): Construct {
    const defaultValue = this.annotation();
    const construct = this.nested(read);
    construct.attributes.defaultValue ??= defaultValue;
    this.followingAnnotations();
    return construct;
  }

  private followingAnnotations(): void {
    while (this.tokens.take('>>')) this.annotationElement();
  }

  private annotationElement(): void {
    this.noteAnnotation(this.tokens.nextOf('the name of an annotation', 'identifier', 'keyword', 'prefixed'));
    if (!this.tokens.at('[')) this.tokens.unexpected('"["');
    this.annotation();
  }

  /** Passes over an annotation in brackets, if one comes next, and returns its `a:defaultValue`. */
  private annotation(): string | undefined {
    const { tokens } = this;
    const opening = tokens.peek();
    let defaultValue: string | undefined;
    for (let depth = tokens.take('[') ? 1 : 0; depth; ) {
      if (tokens.take('[')) depth++;
      else if (tokens.take(']')) depth--;
      else {
        const token = tokens.next();
        if (token.kind === 'end') fail(opening, 'This "[" is not closed.');
        if (token.kind !== 'prefixed') continue;
        if (tokens.at('[')) this.noteAnnotation(token);
        else if (depth === 1 && localPart(token) === 'defaultValue' && tokens.take('=')) defaultValue = tokens.literal();
      }
    }
    return defaultValue;
  }

  private noteAnnotation(name: Token): void {
    const namespace = name.kind === 'prefixed' ? this.declarations.namespaceOf(name) : undefined;
    if (namespace && !this.annotations.has(namespace)) this.annotations.set(namespace, name);
  }

  private braced<T>(read: () => T): T {
    this.tokens.expect('{');
    return this.closedBy('}', read());
  }

  private closedBy<T>(sign: string, content: T): T {
    this.tokens.expect(sign);
    return content;
  }

  private nested(read: () => Construct): Construct {
    // Each level takes about ten stack frames.
    if (++this.depth > MAX_NESTING / 2) fail(this.tokens.peek(), `Patterns are nested more than ${MAX_NESTING / 2} levels deep.`);
    const construct = read();
    this.depth--;
    return construct;
  }

  private make(name: string, { module, start, end }: Located, attributes: Construct['attributes'] = {}, children: Construct[] = [], text = ''): Construct {
    return { name, attributes, children, text, prefixes: this.declarations.prefixes, module, start, end };
  }
}

function localPart(name: Token): string {
  return name.value.slice(name.value.indexOf(':') + 1);
}
