import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyOfSample, emptyFolder } from '../lsp/client';
import { longProcedure } from '../lsp/sources';
import { ReviewPage } from './review-page';
import { useEditor } from './workbench';

const open = useEditor();

test('the sample opens from an empty folder, converts, and has a report', async () => {
  const workbench = await open(emptyFolder());
  await workbench.run('Uptag: Try the Sample');
  await workbench.webview('.row.current');
  await workbench.settle();
  await workbench.page.locator('.monaco-list-row', { hasText: 'belt-tracking.html' }).click();
  const review = await ReviewPage.showing(workbench, 'tracking');
  await expect.poll(() => review.frame.locator('.picture img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await workbench.screenshot('sample');
  await review.press('Shift+A');
  await workbench.page.locator('.monaco-list-row', { hasText: 'belt-tracking.html' }).filter({ hasText: 'approved' }).waitFor();

  await workbench.run('Uptag: Convert All');
  await workbench.notification('Wrote 4 results');
  await workbench.run('Uptag: Show Report');
  const report = await workbench.webview('.figures');
  await report.getByRole('img', { name: /Score by number of examples/ }).waitFor();
  await report.locator('td code', { hasText: 'partno' }).waitFor();
  await workbench.screenshot('report');
  await report.locator('summary').first().click();
  await report.locator('q', { hasText: 'Printed copies are not controlled' }).waitFor();
  await report.locator('details').last().scrollIntoViewIfNeeded();
  await workbench.screenshot('report-dropped');
});

test('of 20,000 leaves only those near the viewport are drawn, and the last can be decided', async () => {
  const folder = copyOfSample();
  writeFileSync(path.join(folder, 'legacy/long.html'), longProcedure(20_000));
  const workbench = await open(folder);
  await workbench.run('Uptag: Focus on Sources View');
  await workbench.settle();
  await workbench.page.locator('.monaco-list-row', { hasText: 'long.html' }).click();
  const review = await ReviewPage.showing(workbench, 'Overhauling the line');
  await review.press('End');
  await review.current.filter({ hasText: 'The overhaul is complete' }).waitFor();
  await expect.poll(() => review.frame.locator('.row').count()).toBeLessThan(300);
  await review.press('d');
  await expect.poll(() => review.spoken('The overhaul is complete')).toMatch(/^dropped\. Your decision/);

  await review.frame.locator('.document').evaluate((viewport) => viewport.scrollTo(0, viewport.scrollHeight / 2));
  const rowInSight = () => review.frame.evaluate(() => document.elementFromPoint(innerWidth / 2, innerHeight / 3)?.closest<HTMLElement>('.row')?.dataset.leaf);
  await expect.poll(async () => Math.abs(Number(await rowInSight()) - 10_000)).toBeLessThan(1000);
  await workbench.screenshot('long');
});

test('a screen reader is told the row at the cursor and the outcome of each key', async () => {
  const workbench = await open(copyOfSample());
  await workbench.openFile('pump-seal.html');
  await workbench.run('Uptag: Open in Review Editor');
  const review = await ReviewPage.showing(workbench, 'Replacing the transfer pump seal');
  const spoken = () => review.frame.evaluate(() => document.getElementById(document.activeElement!.getAttribute('aria-activedescendant')!)?.ariaLabel);
  await review.press('ArrowDown');
  await expect.poll(spoken).toMatch(/^title in procedure\. .*sure\. Replacing the transfer pump seal$/);
  await review.press('ArrowRight', 'ArrowRight', 'Shift+ArrowRight');
  await review.frame.locator('[aria-live]', { hasText: 'the transfer' }).waitFor({ state: 'attached' });
  await review.press('Escape', 'u');
  await review.frame.getByRole('status').filter({ hasText: 'There is nothing to undo' }).waitFor();
});

test('the parts of a split source are reviewed together, and the type of one is overruled', async () => {
  const folder = emptyFolder();
  const body = (name: string) => `<!ELEMENT ${name} (title, para+)><!ELEMENT title (#PCDATA)><!ELEMENT para (#PCDATA)>`;
  for (const name of ['concept', 'task']) writeFileSync(path.join(folder, `${name}.dtd`), body(name));
  writeFileSync(path.join(folder, 'manual.html'), '<h1>About pumps</h1><p>A pump moves water.</p><h1>Starting</h1><p>Press the green button.</p>');
  const settings = { version: 1, schemas: ['concept.dtd', 'task.dtd'], sources: ['manual.html'], root: 'concept', split: 1 };
  writeFileSync(path.join(folder, 'uptag.json'), JSON.stringify(settings));
  const workbench = await open(folder);
  await workbench.run('Uptag: Focus on Sources View');
  await workbench.page.locator('.monaco-list-row', { hasText: 'manual.html' }).click();
  const review = await ReviewPage.showing(workbench, 'About pumps');
  await review.press('End', 'y');
  await workbench.pick('Type of', 'task');
  await expect.poll(() => review.frame.locator('.part code').allInnerTexts()).toEqual(['concept', 'task']);
  await workbench.screenshot('parts');

  await review.press('w');
  await workbench.notification('Wrote');
  expect(readdirSync(path.join(folder, 'xml/manual_parts'))).toEqual(['about-pumps.xml', 'starting.xml']);
  expect(readFileSync(path.join(folder, 'xml/manual_parts/starting.xml'), 'utf8')).toContain('<task>');
});

test('Extract Metadata shows the fields of a paper that is in no migration', async () => {
  const folder = emptyFolder();
  const header = ['Wear in Slurry Pumps', 'Ines Valtorta', 'Department of Engineering, University of Northmoor', 'ines@example.org', 'Abstract', 'We measure how impellers wear.'];
  writeFileSync(path.join(folder, 'paper.txt'), header.join('\n\n'));
  const workbench = await open(folder);
  await workbench.openFile('paper.txt');
  await workbench.run('Uptag: Extract Metadata');
  await expect.poll(() => workbench.textOf('untitled')).toContain('<email>ines@example.org</email>');
  await workbench.screenshot('metadata');
});
