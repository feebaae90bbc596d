import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseDecisions, printDecisions } from '../../server/src/review/decisions';
import { GIT_ATTRIBUTES } from '../../server/src/review/entry-file';
import { parseRules, printRules } from '../../server/src/review/rules';
import { open } from './desk';

const SOURCE = '<h1>Pump</h1><p>First words.</p><p>Second words.</p><p>Third words.</p>';

/** What `git merge` makes of two branches' versions of a file. */
function merge(base: string | undefined, ours: string, theirs: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'uptag-merge-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'].flatMap((setting) => ['-c', setting]);
  const git = (...words: string[]) => execFileSync('git', [...settings, ...words], { cwd: folder, stdio: 'pipe' });
  const commit = (text: string | undefined) => {
    if (text) writeFileSync(join(folder, 'pump.json'), text);
    git('add', '.');
    git('commit', '-m', 'Review');
  };
  git('init', '-b', 'ours');
  writeFileSync(join(folder, '.gitattributes'), GIT_ATTRIBUTES);
  commit(base);
  git('branch', 'theirs');
  commit(ours);
  git('switch', 'theirs');
  commit(theirs);
  git('merge', '--no-edit', 'ours');
  return readFileSync(join(folder, 'pump.json'), 'utf8');
}

type Work = (desk: Awaited<ReturnType<typeof open>>) => void;

/** The desk after two people have worked apart, from a shared start, and merged. */
async function merged(shared: Work | undefined, ours: Work, theirs: Work) {
  const fileAfter = async (work?: Work) => {
    const desk = await open(SOURCE);
    shared?.(desk);
    work?.(desk);
    return printDecisions(desk.stored.decisions);
  };
  const text = merge(shared && (await fileAfter()), await fileAfter(ours), await fileAfter(theirs));
  const desk = await open(SOURCE);
  desk.stored = { decisions: parseDecisions('pump.json', text), rules: [] };
  return desk;
}

describe('git merge', () => {
  const accepting = (words: string): Work => (desk) => desk.act({ kind: 'accept', ...desk.at(words) });
  const dropping = (words: string): Work => (desk) => desk.act({ kind: 'drop', ...desk.at(words) });

  test.each([['a shared file', accepting('Pump')], ['a file that both created', undefined]])('keeps the decisions of both sides in %s', async (_, shared) => {
    const desk = await merged(shared, dropping('First'), dropping('Second'));
    expect(desk.xml).toBe('<title>Pump</title><para>Third words.</para>');
    expect(desk.settled.problems).toEqual([]);
  });

  test('does not bring back a decision that one side replaced', async () => {
    const desk = await merged(accepting('First'), dropping('First'), dropping('Second'));
    expect(desk.xml).toBe('<title>Pump</title><para>Third words.</para>');
    expect(desk.settled.problems).toEqual([]);
  });

  test('leaves a leaf open where the sides disagree, until it is decided again', async () => {
    const desk = await merged(accepting('Pump'), dropping('First'), accepting('First'));
    expect(desk.settled.problems).toMatchObject([{ code: 'decisions-disagree' }]);
    expect(desk.xml).toContain('First words.');
    dropping('First')(desk);
    expect(desk.settled.problems).toEqual([]);
    expect(desk.xml).not.toContain('First words.');
  });

  test('keeps the rules of both sides', () => {
    const [base, ours, theirs] = ['Note', 'Motto', 'Footer'].map((style) => ({ leaves: { style }, drop: true }));
    const rules = parseRules('rules.json', merge(printRules([base]), printRules([base, ours]), printRules([base, theirs])));
    expect(rules).toEqual([base, theirs, ours]);
  });
});

describe('a decisions file', () => {
  const VERSION_1 = `{
  "version": 1,
  "decisions": [

    { "type": "guide" },

    { "text": "First words.", "path": "guide/note/para", "opens": 2, "at": { "leaf": 1, "before": "Pump", "after": "Second words." } },

    { "text": "Second words.", "drop": true, "at": { "leaf": 2, "before": "First words.", "after": "Third words." } },

    { "text": "Third words.", "path": "guide/para", "opens": 1, "at": { "leaf": 3, "before": "Second words.", "after": "" } },

    { "text": "Third words.", "span": { "words": "Third" }, "is": "key", "at": { "leaf": 3, "before": "Second words.", "after": "" } },

    "end"
  ]
}
`;

  test('of version 1 applies, and is written as it was', async () => {
    const desk = await open(SOURCE);
    desk.stored = { decisions: parseDecisions('file', VERSION_1), rules: [] };
    expect(desk.xml).toBe('<title>Pump</title><note><para>First words.</para></note><para><key>Third</key> words.</para>');
    expect(printDecisions(desk.stored.decisions)).toBe(VERSION_1);
  });

  test('may be saved with a byte order mark, other line ends, or by a formatter', () => {
    const decisions = parseDecisions('file', VERSION_1);
    expect(parseDecisions('file', `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)).toEqual(decisions);
    expect(parseDecisions('file', JSON.stringify(JSON.parse(VERSION_1), null, 4))).toEqual(decisions);
  });

  test.each([
    ['decisions-conflicted', 5, '    { "type"', '<<<<<<< HEAD\n    { "type"'],
    ['decisions-newer', 2, '"version": 1', '"version": 2'],
    ['decisions-malformed', 9, '"drop": true', '"drop" true'],
    ['decisions-malformed', 9, '"drop": true', '"drop": "yes"'],
    ['decisions-malformed', 9, '"drop": true', '"dorp": true'],
    ['decisions-malformed', 7, '"opens": 2', '"opens": 7'],
  ])('is refused as %s at line %i', (code, line, from, to) => {
    const problem = expect.objectContaining({ code, file: 'file', place: expect.objectContaining({ line }) });
    expect(() => parseDecisions('file', VERSION_1.replace(from, to))).toThrow(expect.objectContaining({ problem }));
  });
});
