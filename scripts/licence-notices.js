import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The licence texts of the packages that the bundled files come from. `inputs` are esbuild's paths, relative to the project. */
export function licenceNotices(project, inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(path.resolve(project, folder))));
  return ['Uptag includes code from these packages.', ...[...notices].sort()].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name));
  const texts = files.map((entry) => readFileSync(path.join(folder, entry.name), 'utf8').trim());
  const heading = `${name} ${version}${license ? ` (${license})` : ''}`;
  return [heading, ...(texts.length > 0 || !author ? texts : [`By ${author.name ?? author}.`])].join('\n\n');
}
