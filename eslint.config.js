import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The layers of the server, outermost first. A layer imports only from the rows below its own. */
const layers = [['lsp', 'cli'], ['migration'], ['evaluate'], ['review'], ['convert'], ['classify'], ['extract'], ['read'], ['schema'], ['document'], ['ml']];
const firstPureRow = layers.findIndex((row) => row.includes('evaluate'));

const restrict = (files, patterns) => ({ files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } });

const layerRules = layers.flatMap((row, depth) =>
  row.map((layer) => {
    const outer = [...layers.slice(0, depth + 1).flat().filter((name) => name !== layer), 'client'];
    return restrict(`server/src/${layer}/**`, [
      { regex: `^(\\.\\./)+(${outer.join('|')})/`, message: 'Imports point down the list of layers in docs/architecture.md.' },
      ...(layer === 'lsp' ? [] : [{ regex: '^vscode-language', message: 'Only lsp/ knows the protocol.' }]),
      ...(depth < firstPureRow ? [] : [{ regex: '^(node:)?(fs|worker_threads|child_process)', message: 'Files and threads belong to migration/. Use the resolver.' }]),
      { regex: '^(node:)?(https?|net|dgram|dns)$', message: 'Nothing goes to the network.' },
    ]);
  }),
);

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
  restrict('client/src/**', [{ regex: '/server/(?!src/protocol$)', message: 'The client imports only server/src/protocol.ts.' }]),
);
