import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';

/** A real editor with the .vsix installed. */
export interface Editor {
  /** Opens a window on a folder, and closes the one before. */
  open(folder: string): Promise<Page>;
  stop(): Promise<void>;
}

export const WINDOW = { width: 1440, height: 900 };
/** How many milliseconds anything may take. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** No network, no pop-ups, and dialogs that are part of the page. */
const QUIET = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Light Modern',
  'workbench.reduceMotion': 'on',
  'json.schemaDownload.enable': false,
  'chat.disableAIFeatures': true,
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'files.simpleDialog.enable': true,
  'window.autoDetectColorScheme': false,
  'window.dialogStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'workbench.preferredDarkColorTheme': 'Dark Modern',
  'workbench.preferredLightColorTheme': 'Light Modern',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'breadcrumbs.enabled': false,
};

export function writeSettings(userData: string) {
  mkdirSync(path.join(userData, 'User'), { recursive: true });
  writeFileSync(path.join(userData, 'User', 'settings.json'), JSON.stringify(QUIET));
}
