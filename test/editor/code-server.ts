import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import { WINDOW, writeSettings, type Editor } from './editor';

/** The program that an environment variable names, or else the first of these names on PATH. */
export function findProgram(variable: string, ...names: string[]) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return process.env[variable] || names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** VS Code in code-server on the loopback interface, seen through Chromium. */
export async function startCodeServer(program: string, vsix: string, scratch: string): Promise<Editor> {
  const executablePath = findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('The tests in code-server need Chromium. Put it on PATH, or name it in CHROMIUM.');

  const userData = path.join(scratch, 'user');
  writeSettings(userData);
  const folders = ['--config', path.join(scratch, 'config.yaml'), '--user-data-dir', userData, '--extensions-dir', path.join(scratch, 'extensions')];
  const env = {
    ...process.env,
    // code-server needs the Node that is installed beside it.
    PATH: path.dirname(program) + path.delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: scratch,
    XDG_CONFIG_HOME: scratch,
  };
  execFileSync(program, [...folders, '--install-extension', vsix], { env, stdio: 'pipe' });

  const disabled = ['telemetry', 'update-check', 'proxy', 'workspace-trust', 'getting-started-override'].map((name) => `--disable-${name}`);
  const options = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--ignore-last-opened', ...disabled];
  const server = spawn(program, [...folders, ...options], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(server, 'exit');
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid!, 'SIGKILL');
  process.once('exit', kill);

  const address = await new Promise<string>((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (data) => (log += data));
    server.stdout.on('data', (data) => {
      const listening = /HTTP server listening on (\S+)\s/.exec((log += data));
      if (listening) resolve(listening[1]);
    });
    ended.then(() => reject(new Error(`code-server did not start:\n${log}`)), reject);
  });

  const args = ['--disable-background-networking', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const browser = await chromium.launch({ executablePath, args });
  let context: BrowserContext | undefined;

  return {
    async open(folder) {
      // Leaving the page tells the server to end that window's extension host at once.
      await context?.pages()[0]?.goto('about:blank').catch(() => undefined);
      await context?.close();
      context = await browser.newContext({ viewport: WINDOW, deviceScaleFactor: Number(process.env.SCREENSHOT_SCALE ?? 1) });
      const page = await context.newPage();
      await page.goto(`${address}?folder=${encodeURIComponent(folder)}`, { waitUntil: 'commit' });
      return page;
    },
    async stop() {
      await browser.close();
      kill();
      await ended;
    },
  };
}
