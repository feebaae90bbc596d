import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { type ExtensionContext, Uri } from 'vscode';

/** The `uptag.json` of the user's own copy of the sample, which is made once and keeps their decisions. */
export function copyOfSample(context: ExtensionContext): Uri {
  const folder = path.join(context.globalStorageUri.fsPath, 'maintenance');
  if (!existsSync(folder)) {
    const unfinished = `${folder}.copying`;
    rmSync(unfinished, { recursive: true, force: true });
    cpSync(context.asAbsolutePath('examples/maintenance'), unfinished, { recursive: true });
    renameSync(unfinished, folder);
  }
  return Uri.file(path.join(folder, 'uptag.json'));
}
