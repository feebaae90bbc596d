import path from 'node:path';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { _electron, type ElectronApplication } from 'playwright-core';
import { PATIENCE, WINDOW, writeSettings, type Editor } from './editor';

const version = '1.114.0';

/** Desktop VS Code, which @vscode/test-electron downloads once into .vscode-test. */
export async function startDesktop(vsix: string, scratch: string): Promise<Editor> {
  const executablePath = await downloadAndUnzipVSCode(version);
  const userData = path.join(scratch, 'user');
  const folders = [`--user-data-dir=${userData}`, `--extensions-dir=${path.join(scratch, 'extensions')}`];
  writeSettings(userData);
  await runVSCodeCommand([...folders, '--install-extension', vsix], { version });

  let application: ElectronApplication | undefined;
  return {
    async open(folder) {
      await application?.close();
      const args = [...folders, '--disable-workspace-trust', '--skip-welcome', '--skip-release-notes', '--disable-updates', folder];
      application = await _electron.launch({ executablePath, args, timeout: PATIENCE });
      const page = await application.firstWindow();
      await page.setViewportSize(WINDOW);
      return page;
    },
    stop: async () => application?.close(),
  };
}
