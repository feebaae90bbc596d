import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { describe, expect, test } from 'vitest';
import { printGrammar } from '../../server/src/convert/grammar-text';

const read = (name) => readFileSync(new URL(`../../syntaxes/${name}`, import.meta.url), 'utf8');

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => JSON.parse(read(`${scope.replace('source.', '')}.tmLanguage.json`)),
});

/** Each piece of the text with the innermost scope of its first appearance, less the language's suffix. */
async function scopesOf(language, text) {
  const grammar = await registry.loadGrammar(`source.${language}`);
  const scopes = {};
  let state = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) scopes[line.slice(token.startIndex, token.endIndex).trim()] ??= token.scopes.at(-1).replace(`.${language}`, '');
    state = ruleStack;
  }
  return scopes;
}

describe('DTD', () => {
  test('tells the parts of an element declaration apart', async () => {
    expect(await scopesOf('dtd', '<!ELEMENT step\n  (#PCDATA | ANY-note | %inline;)*>')).toMatchObject({
      ELEMENT: 'keyword.other.declaration',
      step: 'entity.name.type.element',
      '#PCDATA': 'support.type.content',
      'ANY-note': 'entity.name.tag',
      '%inline;': 'variable.parameter.entity',
      '*': 'keyword.operator',
    });
  });

  test('tells attribute names from types, values and defaults', async () => {
    expect(await scopesOf('dtd', '<!ATTLIST step xml:id ID #REQUIRED kind (minor|2nd) "a > b" ref IDREFS #IMPLIED>')).toMatchObject({
      'xml:id': 'entity.other.attribute-name',
      ID: 'support.type.attribute',
      '#REQUIRED': 'storage.modifier.default',
      '2nd': 'constant.other.enumeration',
      'a > b': 'string.quoted.double',
      IDREFS: 'support.type.attribute',
    });
  });

  test('knows entities and conditional sections, nested ones too', async () => {
    const text = `<![%draft;[ <!ENTITY % pool SYSTEM 'pool.mod'> ]]>
      <![IGNORE[ <![INCLUDE[ ]]>
      <!ELEMENT old EMPTY>
      ]]> <!ENTITY deg "&#176;"> <!-- note -->`;
    expect(await scopesOf('dtd', text)).toMatchObject({
      '%draft;': 'variable.parameter.entity',
      pool: 'variable.other.entity',
      SYSTEM: 'keyword.other.external',
      '<!ELEMENT old EMPTY>': 'comment.block.ignored',
      deg: 'variable.other.entity',
      '&#176;': 'constant.character.entity',
      note: 'comment.block',
    });
  });

  test('recovers after a declaration that is not closed', async () => {
    expect(await scopesOf('dtd', '<!ELEMENT a (b\n<!NOTATION png SYSTEM "png">')).toMatchObject({ png: 'entity.name.type.notation' });
  });
});

describe('RELAX NG compact syntax', () => {
  test('tells definitions, references, names and datatypes apart', async () => {
    const text = `default namespace h = "urn:house"
      ## A step.
      step.model |= element list { attribute xml:id { xsd:int { minInclusive = "1" } }?, text-block+, \\text, empty } # more`;
    expect(await scopesOf('rnc', text)).toMatchObject({
      h: 'entity.name.namespace',
      '## A step.': 'comment.line.documentation',
      'step.model': 'entity.name.function.definition',
      '|=': 'keyword.operator',
      list: 'entity.name.tag',
      'xml:id': 'entity.other.attribute-name',
      'xsd:int': 'support.type.datatype',
      minInclusive: 'variable.parameter',
      'text-block': 'variable.other.reference',
      '\\text': 'variable.other.reference',
      empty: 'support.type.builtin',
      '# more': 'comment.line.number-sign',
    });
  });

  test('keeps strings and annotations to themselves', async () => {
    expect(await scopesOf('rnc', `[ a:note [ "] # no" ] ] size = """one\nelement\\x{A}""" | other`)).toMatchObject({
      'a:note': 'entity.other.annotation',
      '] # no': 'string.quoted.double',
      element: 'string.quoted.triple',
      '\\x{A}': 'constant.character.escape',
      other: 'variable.other.reference',
    });
  });
});

describe('grammar file', () => {
  test('covers what is printed', async () => {
    const counts = new Map([['h2-para', 9_999_999], ['#end', 1]]);
    const grammar = new Map([['section', new Map([['title', counts], ['#start', counts], ['#anywhere', counts]])]]);
    const scopes = await scopesOf('pcfg', printGrammar(grammar));
    expect(scopes).toMatchObject({
      section: 'entity.name.type.element',
      'at start': 'keyword.control.context',
      after: 'keyword.control.context',
      'h2-para': 'entity.name.tag',
      '#end': 'constant.language',
      '1e-7': 'constant.numeric.probability',
    });
    expect(Object.values(scopes)).not.toContain('invalid.illegal.rule');
  });

  test('marks a line that is no rule', async () => {
    expect(await scopesOf('pcfg', 'section -> para 1 // why')).toEqual({
      'section -> para 1': 'invalid.illegal.rule',
      '// why': 'comment.line.double-slash',
    });
  });
});

test.each(['dtd', 'rnc', 'pcfg'])('in %s, a name with dots and hyphens is one word', (language) => {
  const { pattern, flags } = JSON.parse(read(`${language}.language.json`)).wordPattern;
  expect('(db.étape-1|x)'.match(new RegExp(pattern, flags))[0]).toBe('db.étape-1');
});
