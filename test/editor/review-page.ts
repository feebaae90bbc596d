import type { Frame, Locator } from 'playwright-core';
import { expect } from 'vitest';
import type { Workbench } from './workbench';

/** The review editor, as its user works it. */
export class ReviewPage {
  private constructor(
    private readonly workbench: Workbench,
    readonly frame: Frame,
  ) {}

  /** Waits for the one that shows this text and has the keyboard. */
  static async showing(workbench: Workbench, text: string): Promise<ReviewPage> {
    const page = new ReviewPage(workbench, await workbench.webview(`.row:has-text("${text}")`));
    await page.ready();
    return page;
  }

  get current(): Locator {
    return this.frame.locator('.row.current');
  }

  row(text: string): Locator {
    return this.frame.locator('.row', { hasText: text }).first();
  }

  /** What a screen reader says of a row. */
  spoken(text: string): Promise<string | null> {
    return this.row(text).getAttribute('aria-label');
  }

  async press(...keys: string[]) {
    await this.ready();
    await this.workbench.press(...keys);
  }

  async says(text: string) {
    await this.frame.locator('.message', { hasText: text }).waitFor();
  }

  /** Finds the words, which leaves them selected. */
  async find(text: string) {
    await this.press('f');
    await this.workbench.page.locator('.quick-input-box input:focus').waitFor();
    await this.workbench.page.keyboard.type(text);
    await this.workbench.press('Enter');
    await this.current.filter({ hasText: text }).waitFor();
    await this.ready();
  }

  private async ready() {
    const isReady = () => this.frame.evaluate(() => document.hasFocus() && !document.body.classList.contains('busy'));
    await expect.poll(isReady).toBe(true);
  }
}
