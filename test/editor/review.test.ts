import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyOfSample } from '../lsp/client';
import { ReviewPage } from './review-page';
import { useEditor } from './workbench';

const open = useEditor();

test('a .docx is migrated from the keyboard', async () => {
  const folder = copyOfSample();
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8');
  for (const unwanted of ['uptag.json', 'legacy/pumps', 'legacy/conveyors']) rmSync(path.join(folder, unwanted), { recursive: true });
  const workbench = await open(folder);

  await workbench.run('Uptag: New Migration');
  await workbench.pick('the schema', 'procedure.dtd');
  await workbench.pick('the root element', 'procedure');
  await workbench.pick('the folder of sources', 'legacy');
  const review = await ReviewPage.showing(workbench, 'Changing the compressor filters');
  expect(JSON.parse(read('uptag.json'))).toMatchObject({ schemas: ['schema/procedure.dtd'], sources: ['legacy'], root: 'procedure' });
  await workbench.settle();

  await review.press('n');
  await review.frame.locator('.state.doubtful').waitFor();
  await workbench.screenshot('docx');
  await review.find('Unclip');
  await review.press('Escape', 'a');
  await expect.poll(() => review.spoken('Unclip')).toContain('Your decision');

  await review.find('Never blow out');
  await review.press('Escape', 'c');
  await workbench.highlightedItem().waitFor();
  await workbench.screenshot('docx-change');
  await workbench.pick('Change to', 'caution');
  await expect.poll(() => review.spoken('Never blow out')).toMatch(/^caution, para in \w+\. Your decision/);

  await review.press('s');
  await workbench.page.locator('.quick-input-list .monaco-list-row', { hasText: '/^Important:/' }).filter({ hasText: '2 leaves in 1 file' }).waitFor();
  await workbench.screenshot('docx-similar');
  await workbench.pick('Apply to all similar', '/^Important:/');
  await expect.poll(() => review.spoken('Check the oil level')).toMatch(/^caution, para in \w+\. Set by a rule/);
  expect(read('decisions/rules.json')).toContain('caution/para');

  await review.press('u');
  await expect.poll(() => review.spoken('Check the oil level')).not.toContain('Set by a rule');
  await review.press('Shift+U');
  await expect.poll(() => review.spoken('Check the oil level')).toContain('Set by a rule');

  await review.find('flour store');
  await review.press('t');
  await workbench.pick('Tag the words as', 'emphasis');
  await review.row('flour store').locator('.span.decided').waitFor();

  await review.press('w');
  await workbench.notification('Wrote xml/air/compressor-filters.xml');
  const result = read('xml/air/compressor-filters.xml');
  for (const words of ['Never blow out', 'Check the oil level']) expect(result).toMatch(new RegExp(`<caution>\\s*<para>.*${words}`));
  expect(result).toContain('<emphasis>flour store</emphasis>');

  await review.press('Shift+E');
  await workbench.notification('is now an example');
  expect(existsSync(path.join(folder, 'examples/compressor-filters.docx'))).toBe(true);
  expect(read('examples/compressor-filters.xml')).toContain('<emphasis>flour store</emphasis>');
});

test('the review editor follows the theme, and keeps the preview in step', async () => {
  const workbench = await open(copyOfSample());
  await workbench.run('Uptag: Focus on Sources View');
  await workbench.settle();
  await workbench.page.locator('.monaco-list-row', { hasText: 'belt-tracking.html' }).click();
  const review = await ReviewPage.showing(workbench, 'Tracking the packing conveyor belt');
  await review.press('p');
  await workbench.page.locator('.view-line', { hasText: /Finding.the.cause/ }).click();
  await review.current.filter({ hasText: 'Finding the cause' }).waitFor();

  await workbench.run('View: Toggle Word Wrap');
  await workbench.widenFirstEditor(80);
  await review.row('The belt responds slowly').locator('.margin').click();
  await expect.poll(() => workbench.textOf('uptag-preview')).toMatch(/The\s+belt\s+responds/);
  await workbench.settle();
  await workbench.screenshot('review-light');

  const background = () => review.frame.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await workbench.useDarkTheme();
  await expect.poll(background).not.toBe(light);
  await workbench.settle();
  await workbench.screenshot('review-dark');
  await review.press('?');
  await review.frame.getByRole('dialog', { name: 'Keys' }).waitFor();
  await workbench.screenshot('review-keys');
});
