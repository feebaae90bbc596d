// Installs Uptag outside the checkout, from `npm pack` and from the git repository, and converts HTML, .docx and PDF with each.
// Usage: node scripts/check-install.js. The git install takes what is committed.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

const { lines, makePdf } = await tsImport('../test/make-pdf.ts', import.meta.url);
const project = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(path.join(tmpdir(), 'uptag-install-'));

/** What each source's result must hold. */
const EXPECTED = {
  'pumps/pump-seal.xml': 'Replacing the transfer pump seal',
  'air/compressor-filters.xml': 'Changing the compressor filters',
  'hoist.xml': 'Look at every link of the chain.',
};

try {
  run(`npm pack --pack-destination "${scratch}"`, project);
  check('package', path.join(scratch, readdirSync(scratch)[0]));
  check('git', `git+${pathToFileURL(project)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function check(name, address) {
  const folder = path.join(scratch, `${name} für Zoë`);
  mkdirSync(folder);
  for (const part of ['uptag.json', 'schema', 'examples', 'legacy']) {
    cpSync(path.join(project, 'examples/maintenance', part), path.join(folder, part), { recursive: true });
  }
  const page = [...lines(72, 72, ['Checking the hoist'], { size: 20 }), ...lines(72, 120, [EXPECTED['hoist.xml']])];
  writeFileSync(path.join(folder, 'legacy/hoist.pdf'), makePdf([page]));
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');

  run(`npm install --no-audit --no-fund "${address}"`, folder);
  run('npx --no uptag convert --jobs 2', folder);
  run('npx --no uptag validate xml', folder);
  for (const [result, words] of Object.entries(EXPECTED)) {
    const text = readFileSync(path.join(folder, 'xml', result), 'utf8').replace(/<[^>]*>/g, '');
    assert.ok(text.includes(words), `${result} lacks "${words}".`);
  }
  console.log(`Installed from the ${name === 'git' ? 'git repository' : name}, Uptag converts HTML, .docx and PDF.`);
}

function run(command, cwd) {
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
}
