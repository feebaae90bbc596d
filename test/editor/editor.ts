import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';

/** A real editor with the .vsix installed. */
export interface Editor {
  /** Opens a window on a folder, and closes the one before. */
  open(folder: string): Promise<Page>;
  /** Takes effect in the open window too. */
  configure(settings: object): void;
  stop(): Promise<void>;
}

export const WINDOW = { width: 1440, height: 900 };
export const PATIENCE = 120_000;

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
  'editor.minimap.enabled': false,
};

export function writeSettings(userData: string, settings: object = {}) {
  mkdirSync(path.join(userData, 'User'), { recursive: true });
  writeFileSync(path.join(userData, 'User', 'settings.json'), JSON.stringify({ ...QUIET, ...settings }));
}
