import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Frame, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findProgram, startCodeServer } from './code-server';
import { startDesktop } from './desktop';
import { type Editor, PATIENCE } from './editor';

const VSIX = fileURLToPath(new URL('../../uptag.vsix', import.meta.url));
const SCREENSHOTS = fileURLToPath(new URL('screenshots', import.meta.url));

/**
 * Runs an editor with the .vsix installed for the tests of one file: code-server where there is one, and else desktop VS Code.
 * The function that it returns opens a folder, which is deleted afterwards.
 */
export function useEditor(): (folder: string) => Promise<Workbench> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'uptag-editor-'));
  const folders = [scratch];
  let editor: Editor | undefined;
  let workbench: Workbench | undefined;

  beforeAll(async () => {
    const codeServer = findProgram('CODE_SERVER', 'code-server');
    editor = await (codeServer ? startCodeServer(codeServer, VSIX, scratch) : startDesktop(VSIX, scratch));
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await workbench?.screenshot(`failed ${task.name.slice(0, 40)}`);
  });
  afterAll(async () => {
    await editor?.stop();
    for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  return async (folder) => {
    folders.push(path.dirname(folder));
    const page = await editor!.open(folder);
    page.setDefaultTimeout(PATIENCE);
    workbench = new Workbench(page);
    await page.locator('.activitybar [aria-label^="Uptag"]').first().waitFor();
    await page.locator('.explorer-folders-view').waitFor();
    return workbench;
  };
}

/** What a user does and sees in the window. */
export class Workbench {
  constructor(readonly page: Page) {}

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** From the command palette. A command appears there only once its conditions hold, so the search is repeated. */
  async run(title: string) {
    await this.search(`>${title}`, title);
  }

  async openFile(name: string) {
    await this.search(name, name);
    await this.page.locator('.tab.active', { hasText: name }).first().waitFor();
  }

  /** Takes an item of the list that is open under this title, by typing its text. */
  async pick(title: string, text: string) {
    await this.page.locator('.quick-input-title', { hasText: title }).waitFor();
    await this.page.locator('.quick-input-box input:focus').waitFor();
    await this.page.keyboard.type(text);
    await this.highlightedItem().filter({ hasText: text }).waitFor();
    await this.press('Enter');
  }

  highlightedItem(): Locator {
    return this.page.locator('.quick-input-list .monaco-list-row.focused');
  }

  /** Puts the cursor of the active text editor before a text. */
  async goTo(content: string, text: string) {
    const lines = content.slice(0, content.indexOf(text)).split('\n');
    const column = lines.at(-1)!.length + 1;
    await this.search(`:${lines.length}:${column}`, `line ${lines.length}`);
    await this.page.locator('.statusbar-item', { hasText: `Ln ${lines.length}, Col ${column}` }).waitFor();
  }

  /** Opens the light bulb's menu, until it offers the action, and takes that. */
  async quickFix(title: string) {
    const action = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    const isOffered = async () => {
      await this.press('Escape');
      await this.page.locator('.lightBulbWidget, .glyph-margin-widgets [class*="lightbulb"]').first().click({ timeout: 5000 });
      await action.waitFor({ timeout: 5000 });
      return true;
    };
    await expect.poll(isOffered).toBe(true);
    // The menu ignores the mouse until it has moved.
    const box = (await action.boundingBox())!;
    await this.page.mouse.move(box.x + 40, box.y + box.height / 2, { steps: 4 });
    await action.click();
  }

  /** The lines in sight in the text editor whose address holds the name, with their inlay hints. */
  async textOf(name: string): Promise<string> {
    const lines = this.page.locator(`.monaco-editor[data-uri*="${name}"] .view-line`);
    const placed = await lines.evaluateAll((all) => all.map((line) => ({ top: parseFloat((line as HTMLElement).style.top), text: line.textContent })));
    return placed.sort((a, b) => a.top - b.top).map(({ text }) => text).join('\n').replaceAll('\u00a0', ' ');
  }

  /** The webview that holds such an element. */
  async webview(selector: string): Promise<Frame> {
    let found: Frame | undefined;
    const look = async () => {
      for (const frame of this.page.frames().filter((each) => each.parentFrame())) if (await frame.locator(selector).first().isVisible()) found = frame;
      return found !== undefined;
    };
    await expect.poll(look).toBe(true);
    return found!;
  }

  notification(text: string): Promise<void> {
    return this.page.locator('.notification-list-item', { hasText: text }).first().waitFor();
  }

  /** Waits until the status bar shows no work in hand, and the count of doubts has come to rest. */
  async settle() {
    const item = this.page.locator('.statusbar-item[id$="uptag.status"]');
    let calm = 0;
    let before = '';
    const isAtRest = async () => {
      const now = await item.innerText();
      calm = now === before && now.includes('doubt') ? calm + 1 : 0;
      before = now;
      return calm >= 6;
    };
    await expect.poll(isAtRest).toBe(true);
  }

  /** Drags the line between two editors. */
  async widenFirstEditor(pixels: number) {
    const { x, y, width, height } = (await this.page.locator('.editor-group-container').first().boundingBox())!;
    await this.page.mouse.move(x + width, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width + pixels, y + height / 2, { steps: 3 });
    await this.page.mouse.up();
  }

  async useDarkTheme() {
    await this.run('Preferences: Toggle between Light/Dark Themes');
    await this.page.locator('.monaco-workbench.vs-dark').waitFor();
  }

  async screenshot(name: string) {
    await this.page.screenshot({ path: path.join(SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`) });
  }

  private async search(query: string, expected: string) {
    const input = this.page.locator('.quick-input-box input:focus');
    const isFound = async () => {
      if (!(await input.isVisible())) await this.press('F1');
      await input.fill('', { timeout: 5000 });
      await input.fill(query, { timeout: 5000 });
      await this.highlightedItem().filter({ hasText: expected }).waitFor({ timeout: 3000 }).catch(() => this.press('Escape'));
      return this.highlightedItem().filter({ hasText: expected }).isVisible();
    };
    await expect.poll(isFound).toBe(true);
    await this.press('Enter');
  }
}
