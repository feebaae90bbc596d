// Bundles the command, the language server, the extension and its webviews.
// Usage: node scripts/build.js [FOLDER], where FOLDER is dist/ by default and can be run from anywhere.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { licenceNotices } from './licence-notices.js';

const project = fileURLToPath(new URL('..', import.meta.url));
const inProject = (file) => path.join(project, file);
const output = path.resolve(process.argv[2] ?? inProject('dist'));
const NOTICES = 'THIRD-PARTY-NOTICES.txt';
/** What the bundles read at run time, by its place in the build. */
const DATA = { starters: 'server/starters', 'pdfjs/cmaps': 'node_modules/pdfjs-dist/cmaps', 'pdfjs/wasm': 'node_modules/pdfjs-dist/wasm' };

if (existsSync(output) && readdirSync(output).length > 0 && output !== inProject('dist') && !existsSync(path.join(output, NOTICES))) {
  console.error(`${output} holds something other than a build, so it is not replaced.`);
  process.exit(2);
}

// The build is made beside the output and then takes its place, so that a failed build leaves the last good one.
mkdirSync(path.dirname(output), { recursive: true });
const scratch = mkdtempSync(path.join(path.dirname(output), '.build-'));
const staged = path.join(scratch, 'new');
try {
  mkdirSync(staged);
  await buildInto(staged);
  if (existsSync(output)) renameSync(output, path.join(scratch, 'old'));
  renameSync(staged, output);
} catch (error) {
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function buildInto(outdir) {
  const shared = { absWorkingDir: project, outdir, bundle: true, minify: true, metafile: true, legalComments: 'none', logLevel: 'warning' };
  const node = { ...shared, platform: 'node', target: 'node20', mainFields: ['module', 'main'] };
  const server = await build({
    ...node,
    entryPoints: { cli: 'server/src/cli/main.ts', server: 'server/src/lsp/main.ts', worker: 'server/src/migration/thread.ts' },
    format: 'esm',
    splitting: true,
    // Chunks lie beside the entries, so that addresses relative to import.meta.url mean the same in all of them.
    chunkNames: 'chunk-[hash]',
    banner: { js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);" },
  });
  const extension = await build({
    ...node,
    entryPoints: { extension: 'client/src/extension.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    external: ['vscode'],
  });
  const webviews = await build({ ...shared, entryPoints: webviewEntries(), format: 'iife', target: 'es2022' });

  for (const [name, folder] of Object.entries(DATA)) {
    cpSync(inProject(folder), path.join(outdir, name), { recursive: true, filter: (file) => !file.endsWith('_nowasm_fallback.js') });
  }
  chmodSync(path.join(outdir, 'cli.js'), 0o755);
  const inputs = [server, extension, webviews].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(path.join(outdir, NOTICES), licenceNotices(project, inputs));

  const { version } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  const manifest = { type: 'module', version, fingerprint: fingerprint(outdir) };
  writeFileSync(path.join(outdir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

function webviewEntries() {
  const folders = readdirSync(inProject('client/src/webview'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return Object.fromEntries(folders.map(({ name }) => [`webview/${name}`, `client/src/webview/${name}/main.ts`]));
}

/** Cached models and results belong to one program: this names it. */
function fingerprint(folder) {
  const hash = createHash('sha256');
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const file of entries.map((entry) => path.join(entry.parentPath ?? entry.path, entry.name)).sort()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}
