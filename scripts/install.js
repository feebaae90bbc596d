// Installs the dependencies unless they are current, so that `npm start` and `npm test` work in a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error', { stdio: 'inherit' });
}
