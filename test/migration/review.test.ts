import { describe, expect, test } from 'vitest';
import { perform } from '../../server/src/review/actions';
import { config, migrationFolder, page } from './folder';

const BODY = '<p>Keep the door shut.</p><p>Oil the hinges.</p>';
const AS_NOTE = { kind: 'change', leaf: 2, placement: { path: ['guide', 'note'], opens: 1 } };
const DECISIONS = 'decisions/legacy/a.html.json';

function reviewing(files = {}, options = {}) {
  const folder = migrationFolder({ 'legacy/a.html': page('Doors', BODY), ...files });
  const migration = folder.open(options);
  const source = folder.path('legacy/a.html');
  const decide = async (action) => {
    const draft = await migration.convert(source);
    migration.apply(source, perform({ ...draft, conversion: draft.pieces[0].conversion }, action));
  };
  return { folder, migration, source, decide };
}

describe('a decision', () => {
  test('holds at once, and in the batch after the source is edited', async () => {
    const { folder, migration, source, decide } = reviewing();
    await decide(AS_NOTE);
    expect((await migration.convert(source)).pieces[0].conversion.xml).toContain('<note>Oil the hinges.</note>');
    folder.edit('legacy/a.html', '<p>Keep', '<p>Knock first.</p><p>Keep');
    await folder.convert();
    expect(folder.read('xml/a.xml')).toContain('<note>Oil the hinges.</note>');
  });

  test('whose text is gone is reported and kept', async () => {
    const { folder, decide } = reviewing();
    await decide(AS_NOTE);
    const stored = folder.read(DECISIONS);
    folder.edit('legacy/a.html', '<p>Oil the hinges.</p>', '');
    expect((await folder.convert())['a.html'].problems).toMatchObject([{ code: 'decision-lost' }]);
    expect(folder.read(DECISIONS)).toBe(stored);
  });

  test('whose source is gone is reported and kept', async () => {
    const { folder, migration, decide } = reviewing();
    await decide(AS_NOTE);
    folder.remove('legacy/a.html');
    expect((await migration.learn()).problems).toMatchObject([{ code: 'decisions-without-source', severity: 'warning' }]);
    expect(folder.list('decisions')).toContain('legacy/a.html.json');
  });

  test('is not written over a conflicted file, which fails its source alone', async () => {
    const { folder, migration, source } = reviewing({ 'legacy/b.html': page('B') });
    const draft = await migration.convert(source);
    const change = perform({ ...draft, conversion: draft.pieces[0].conversion }, { kind: 'drop', leaf: 1 });
    folder.write(DECISIONS, '<<<<<<< ours\n=======\n>>>>>>> theirs\n');
    expect(() => migration.apply(source, change)).toThrow('unfinished merge');
    expect(folder.read(DECISIONS)).toContain('<<<<<<<');
    expect(await folder.convert()).toMatchObject({ 'a.html': { status: 'failed' }, 'b.html': { status: 'converted' } });
  });

  test('makes the model stale', async () => {
    const { migration, decide } = reviewing();
    await migration.learn();
    expect((await migration.learn()).changed).toBe(false);
    await decide(AS_NOTE);
    expect((await migration.learn()).changed).toBe(true);
  });
});

test('a rule holds in the batch', async () => {
  const { folder, migration } = reviewing();
  await folder.convert();
  migration.changeRules(() => [{ leaves: { text: '^Oil' }, element: 'note' }]);
  await folder.convert();
  expect(folder.read('xml/a.xml')).toContain('<note>Oil the hinges.</note>');
});

describe('an approved result', () => {
  const approved = async () => {
    const review = reviewing();
    await review.migration.approve(review.source);
    review.migration.changeRules(() => [{ leaves: { text: '^Oil' }, element: 'note' }]);
    return review;
  };

  test('is frozen, with its dropped text still listed, and is learned from', async () => {
    const { folder, migration } = await approved();
    folder.edit('legacy/a.html', /\n/g, '\r\n');
    expect((await folder.convert())['a.html']).toMatchObject({ approved: true, doubtful: [], dropped: [{ text: 'Printed copies are not controlled.' }] });
    expect(folder.read('xml/a.xml')).toContain('<para>Oil the hinges.</para>');
    expect((await migration.lessons()).lessons.examples).toHaveLength(4);
  });

  test('names its schema from any output folder', async () => {
    const { folder } = await approved();
    await folder.convert({}, { output: 'deep/er' });
    expect(folder.read('deep/er/a.xml')).toContain('SYSTEM "../../guide.dtd"');
  });

  test('thaws when its source changes', async () => {
    const { folder } = await approved();
    folder.edit('legacy/a.html', 'shut', 'open');
    expect((await folder.convert())['a.html'].approved).toBe(false);
    expect(folder.read('xml/a.xml')).toContain('<note>Oil the hinges.</note>');
  });

  test('thaws when it is reopened', async () => {
    const { folder, decide } = await approved();
    await decide({ kind: 'reopen' });
    expect((await folder.convert())['a.html'].approved).toBe(false);
  });

  test('of a split source is frozen part by part', async () => {
    const { folder, migration, source } = reviewing({ 'uptag.json': config({ split: 1 }), 'legacy/a.html': page('Doors', `${BODY}<h1>Gates</h1>${BODY}`) });
    await folder.convert();
    const before = folder.contents('xml');
    await migration.approve(source);
    migration.changeRules(() => [{ leaves: { text: '^Oil' }, element: 'note' }]);
    await folder.convert();
    expect(folder.contents('xml')).toEqual(before);
    expect((await migration.lessons()).lessons.examples).toHaveLength(5);
  });
});

describe('Use as Example', () => {
  test('pairs a source and its style sheet with the corrected result', async () => {
    const { folder, migration } = reviewing({ 'legacy/sub/deep/b.html': `<link rel="stylesheet" href="../site.css">${page('B', BODY)}`, 'legacy/sub/site.css': 'p {}' });
    await folder.convert();
    folder.edit('xml/sub/deep/b.xml', '<para>Oil the hinges.</para>', '<note>Oil the hinges.</note>');
    const pair = await migration.useAsExample(folder.path('xml/sub/deep/b.xml'));
    expect(pair).toEqual({ source: folder.path('examples/deep/b.html'), target: folder.path('examples/deep/b.xml') });
    expect(folder.read('examples/site.css')).toBe('p {}');
    expect(folder.read('examples/deep/b.xml')).toMatch(/SYSTEM "..\/..\/guide.dtd"[^]*<note>Oil the hinges.<\/note>\s*<\/guide>\n$/);
    expect(await migration.lessons()).toMatchObject({ problems: [], lessons: { examples: { length: 4 } } });
  });

  test('overwrites no example', async () => {
    const { folder, migration } = reviewing({ 'legacy/fans.html': page('Other fans') });
    const before = folder.contents('examples');
    expect((await migration.useAsExample(folder.path('legacy/fans.html'))).target).toBe(folder.path('examples/fans-2/fans.xml'));
    await expect(migration.useAsExample(folder.path('legacy/fans.html'))).rejects.toThrow('an example already');
    expect(folder.contents('examples')).toMatchObject(before);
  });

  test('refuses an invalid result', async () => {
    const { folder, migration, source } = reviewing();
    await folder.convert();
    folder.edit('xml/a.xml', /para>/g, 'p>');
    await expect(migration.useAsExample(source)).rejects.toThrow('An example must be valid.');
    expect(folder.list('examples')).toHaveLength(6);
  });
});

test('files have roles', async () => {
  const { folder, migration } = reviewing({ 'uptag.json': config({ exclude: ['old.html'] }), 'legacy/old.html': page('Old') });
  await new Promise((resolve) => setTimeout(resolve, 20));
  await migration.sources();
  const names = ['legacy/a.html', 'legacy/old.html', 'legacy/new.html', 'xml/a.xml', 'examples/fans.xml', DECISIONS, 'guide.dtd', 'uptag.json', 'notes.html'];
  expect(names.map((name) => migration.roleOf(folder.path(name)))).toEqual(['source', undefined, 'source', 'result', 'example', 'decisions', 'schema', 'config', undefined]);
});

test('in the background, threads learn, survey, count and convert, and can be cancelled', async () => {
  const unsaved = new Map();
  const others = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`legacy/b${index}.html`, page(`B ${index}`)]));
  const { folder, migration, source } = reviewing(others, { background: true, unsaved });
  unsaved.set(source, page('Doors', `${BODY}<p>Oil the lock.</p>`));
  expect(await migration.learn()).toEqual({ changed: true, problems: [] });
  expect(await migration.countMatches([{ leaves: { text: '^Oil' }, drop: true }])).toEqual([{ matches: 2, files: 1 }]);

  const reports: unknown[] = [];
  await migration.survey([source], { onReport: (report) => reports.push(report) });
  expect(reports).toMatchObject([{ status: 'surveyed', leaves: 5 }]);
  expect(folder.list('xml')).toEqual([]);

  const controller = new AbortController();
  await expect(migration.convertAll({ signal: controller.signal, onReport: () => controller.abort() })).rejects.toThrow('aborted');
  expect(folder.list('xml')).toEqual(['a.xml']);
});
