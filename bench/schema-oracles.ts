import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Schema } from '../server/src/schema/model';

export const ORACLES = { dtd: 'xmllint', xsd: 'Xerces', rng: 'jing' };

const XERCES_BATCH = fileURLToPath(new URL('../test/oracles/XercesBatch.java', import.meta.url));
const PROGRAMS = { dtd: 'xmllint', xsd: 'javac', rng: 'jing' };
/** How xmllint and jing begin a warning, after the place. An error in an element named "warning" is none. */
const WARNING = /:\d+: (?:element \S+: )?(?:validity |parser |namespace )?warning ?:/;

interface XercesPackage {
  validateXML(xml: { file: string }, schema: string): Promise<unknown>;
}

export function hasOracle(language: Schema['language']): boolean {
  return !spawnSync(PROGRAMS[language], ['--version']).error;
}

/**
 * Another validator's first complaint about each file, or undefined for a valid one. All files go through one process.
 * xmllint takes the DTD from each file's DOCTYPE.
 */
export function askOracle({ language, file }: Pick<Schema, 'language' | 'file'>, files: string[], catalog = ''): (string | undefined)[] {
  const options = {
    dtd: ['--noout', '--nonet', '--huge', '--valid'],
    xsd: [XERCES_BATCH, file, catalog && withAbsoluteBases(catalog, path.dirname(files[0]))],
    rng: [...(file.endsWith('.rnc') ? ['-c'] : []), file],
  };
  const run = spawnSync(language === 'xsd' ? 'java' : PROGRAMS[language], [...options[language], ...files], { encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.error) throw run.error;
  const lines = `${run.stdout}\n${run.stderr}`.split('\n').filter((line) => !WARNING.test(line));
  const complaints = files.map((name) => lines.find((line) => line.startsWith(`${name}:`))?.slice(name.length + 1));
  if (run.status !== 0 && !complaints.some(Boolean)) throw new Error(`${ORACLES[language]} failed on ${file}:\n${run.stdout}${run.stderr}`);
  return complaints;
}

/** The JDK refuses a relative `xml:base`, which DITA's catalog has, so it gets a copy in `folder`. */
function withAbsoluteBases(catalog: string, folder: string): string {
  const copy = path.join(folder, 'catalog-for-xerces.xml');
  const absolute = (_match: string, base: string) => `xml:base="${new URL(base, pathToFileURL(catalog))}"`;
  writeFileSync(copy, readFileSync(catalog, 'utf8').replace(/xml:base="([^"]*)"/g, absolute));
  return copy;
}

/** The npm package xsd-schema-validator, if `npm ci --prefix test/oracles` has installed it. It starts a JVM for each file. */
export function xercesPackage(): ((file: string, schema: string) => Promise<boolean>) | undefined {
  let xerces: XercesPackage;
  try {
    xerces = createRequire(XERCES_BATCH)('xsd-schema-validator');
  } catch {
    return undefined;
  }
  return (file, schema) => xerces.validateXML({ file }, schema).then(() => true, () => false);
}
