#!/usr/bin/env node
import path from 'node:path';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { problemOf } from '../migration/files';
import { type Migration, openMigration } from '../migration/migration';
import { programVersion } from '../migration/program';
import type { Call, Options } from './call';
import { warn } from './output';
import { tuneForShortRuns } from './tuning';

/** Each command is loaded only when it is called. */
type Load = () => Promise<{ run(call: Call): Promise<number> }>;

const WRONG_CALL = 2;

tuneForShortRuns();

const program = new Command('uptag')
  .description('Turns HTML, Word and PDF into XML that is valid against your schema, learning from a few examples.')
  .version(programVersion())
  .showHelpAfterError('Add --help for the commands and their flags.')
  .exitOverride();

command('init', 'write uptag.json from the flags', () => import('./init'))
  .option('--sources <path>', 'a file or folder of sources (repeatable; default: legacy)', collect)
  .option('--out <dir>', 'where results go (default: xml)')
  .option('--split <level>', 'cut sources at headings down to this level', headingLevel);

command('convert [path...]', 'convert the sources of the migration, or these files and folders', () => import('./convert'))
  .option('--out <dir>', 'where results go (default: xml)')
  .option('--split <level>', 'cut sources at headings down to this level', headingLevel)
  .option('--jobs <n>', 'how many files to convert at once (default: up to one per core)', count)
  .option('--shard <i/n>', 'convert only share number i of n, counted from 1', shard)
  .option('--force', 'convert what is up to date too, and overwrite edited results')
  .option('--json', 'print the report as JSON');

command('validate <path...>', 'check XML files against their schema', () => import('./validate'))
  .option('--json', 'print the problems as JSON');

command('evaluate', 'score what is learned from the examples', () => import('./evaluate'))
  .option('--test <dir>', 'score on these examples, in place of cross-validation')
  .option('--method <name>', 'the method to score, or "all"')
  .option('--tags <names>', 'for classes: the only tags that the summary tree keeps, with commas between')
  .option('--json', 'print the scores as JSON');

command('schema', 'print a DTD inferred from the examples', () => import('./schema'))
  .option('--grammar', 'print the learned grammar, with its probabilities');

command('classify <path...>', 'sort documents into the classes that are the subfolders of --examples', () => import('./classify'))
  .option('--json', 'print the classes as JSON');

command('extract <path...>', 'cut the header of a paper, or a reference, into fields', () => import('./extract'))
  .option('--out <dir>', 'write NAME.xml for each file there')
  .option('--force', 'overwrite edited results')
  .option('--json', 'print the fields as JSON');

// A reader that has seen enough, as `head` has, is no reason to stop converting.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) warn(problemOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_CALL;
});

function command(usage: string, description: string, load: Load): Command {
  const added = program
    .command(usage)
    .description(description)
    .option('--schema <file>', 'a DTD, XSD or RELAX NG schema (repeatable)', collect)
    .option('--root <name>', 'the root element of the results')
    .option('--examples <dir>', 'the folder of examples')
    .option('--catalog <file>', 'an XML catalog (repeatable)', collect)
    .option('--encoding <name>', 'for files that are not UTF-8 and name no encoding');
  return added.action(() => perform(load, added.args, added.opts()));
}

async function perform(load: Load, paths: string[], options: Options): Promise<void> {
  const { schema: schemas, catalog: catalogs, out: output, sources, root, examples, encoding, split } = options;
  const overrides = { schemas, catalogs, output, sources, root, examples, encoding, split };
  const workingFolder = process.cwd();
  const opened: Migration[] = [];
  const open = (folder = workingFolder) => {
    const migration = openMigration({ folder, overrides, workingFolder });
    opened.push(migration);
    return migration;
  };
  try {
    const { run } = await load();
    process.exitCode = await run({ paths: paths.map((file) => path.resolve(file)), options, overrides, open });
  } finally {
    await Promise.all(opened.map((migration) => migration.close()));
  }
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function count(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(value);
}

function headingLevel(value: string): number {
  if (!/^[1-9]$/.test(value)) throw new InvalidArgumentError('Give a heading level from 1 to 9.');
  return Number(value);
}

function shard(value: string): Options['shard'] {
  const [index, total] = /^(\d+)\/(\d+)$/.exec(value)?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > total) throw new InvalidArgumentError('Give a share such as 2/4, from 1/4 to 4/4.');
  return { index, count: total };
}
