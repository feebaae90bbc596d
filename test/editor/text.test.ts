import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyOfSample } from '../lsp/client';
import { useEditor } from './workbench';

const open = useEditor();

test('a suggestion is rejected through the light bulb, and the preview changes', async () => {
  const folder = copyOfSample();
  const source = readFileSync(path.join(folder, 'legacy/pumps/pump-seal.html'), 'utf8');
  const workbench = await open(folder);
  await workbench.openFile('pump-seal.html');
  await expect.poll(() => workbench.textOf('legacy/pumps/pump-seal.html')).toMatch(/<h1>title\s?Replacing/);

  await workbench.run('Uptag: Show XML Preview');
  await workbench.goTo(source, 'casing may hold');
  const warning = /<warning>\s*<para>The casing may hold/;
  await expect.poll(() => workbench.textOf('uptag-preview')).toMatch(warning);
  await workbench.screenshot('source');

  await workbench.quickFix('Reject warning');
  await expect.poll(() => workbench.textOf('uptag-preview')).not.toMatch(warning);
  expect(await workbench.textOf('uptag-preview')).toContain('The casing may hold');
  expect(readFileSync(path.join(folder, 'decisions/legacy/pumps/pump-seal.html.json'), 'utf8')).toContain('procedure/warning/para');
  await workbench.screenshot('source-rejected');

  await workbench.run('Uptag: Undo Decision');
  await expect.poll(() => workbench.textOf('uptag-preview')).toMatch(warning);

  await workbench.goTo(source, 'casing may hold');
  await workbench.page.keyboard.type('iron ');
  await expect.poll(() => workbench.textOf('uptag-preview')).toContain('The iron casing may hold');
  await workbench.run('Show or Focus Hover');
  await workbench.page.locator('.monaco-hover', { hasText: 'procedure › warning › para' }).waitFor();
  await workbench.screenshot('source-hover');
});

test('an XML file that is broken shows its DTD error', async () => {
  const folder = copyOfSample();
  const xml = readFileSync(path.join(folder, 'examples/fan-belts.xml'), 'utf8');
  const workbench = await open(folder);
  await workbench.openFile('fan-belts.xml');
  await workbench.goTo(xml, '<purpose>');
  await workbench.page.keyboard.insertText('<step/>');
  await workbench.page.locator('.squiggly-error').first().waitFor();

  await workbench.run('Problems: Focus on Problems View');
  const problem = workbench.page.locator('.markers-panel .monaco-list-row', { hasText: /step.*purpose/ }).first();
  await problem.waitFor();
  await workbench.screenshot('dtd-error');
});
