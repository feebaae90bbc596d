import { expect, test } from 'vitest';
import { Client, copyOfSample } from './client';
import { eventually, FILTERS, leafAt, listed, SEAL, serve, wordsAt } from './fixture';

const DECISIONS = `decisions/${SEAL}.json`;
const CAUTION = /<caution>\s*<para>(<emphasis>)?Do not touch/;

test('each action of the light bulb changes the preview, and can be undone and done again', async () => {
  const client = await serve();
  const uri = client.uri(SEAL);
  await client.open(SEAL);
  await client.decide(SEAL, '‸Do not touch', 'change', 'caution › para');
  expect(await client.preview(SEAL)).toMatch(CAUTION);
  await client.decide(SEAL, 'casing may ho‸ld', 'reject');
  expect(await client.preview(SEAL)).not.toMatch(/<warning>\s*<para>[^<]*The casing/);
  await client.decide(SEAL, 'Printed cop‸ies', 'keep');
  expect(await client.preview(SEAL)).toContain('Printed copies');
  await client.decide(SEAL, 'Undo the cas‸ing', 'drop');
  expect(await client.preview(SEAL)).not.toContain('Undo the casing');

  expect(await client.decide(SEAL, '‸Do not touch', 'undo')).toBe('Drop: undone.');
  expect(await client.preview(SEAL)).toContain('Undo the casing');
  await client.ask('uptag/decide', { uri, verb: 'redo' });
  expect(await client.preview(SEAL)).not.toContain('Undo the casing');
  await expect(client.ask('uptag/decide', { uri, verb: 'redo' })).rejects.toThrow('nothing to redo');
});

test('an accepted suggestion is settled at once, and is so too after a restart', async () => {
  const first = await Client.start(copyOfSample());
  const at = await leafAt(first, SEAL, 'Do not touch');
  const before = await first.ask('uptag/explain', at);
  await first.ask('uptag/decide', { ...at, verb: 'accept' });
  const settled = { suggestion: { key: before.suggestion!.key, state: 'decided' } };
  expect(await first.ask('uptag/explain', at)).toMatchObject(settled);
  await first.stop({ keepFolder: true });
  expect(await (await serve(first.folder)).ask('uptag/explain', at)).toMatchObject(settled);
});

test('a decision outlives an edit and the server, and is reported when its text is gone', async () => {
  const first = await Client.start(copyOfSample());
  await first.open(SEAL);
  await first.decide(SEAL, '‸Do not touch', 'change', 'caution › para');
  await first.stop({ keepFolder: true });

  const client = await serve(first.folder);
  await client.open(SEAL);
  await client.edit(SEAL, '<h2>Fitting', '<p>Clean the bench.</p><h2>Fitting');
  expect(await client.preview(SEAL)).toMatch(CAUTION);
  await client.edit(SEAL, /<p><font.*/.exec(client.read(SEAL))![0], '');
  await eventually(() => client.diagnostics(SEAL).map(({ code }) => code)).toContain('decision-lost');
  expect(client.read(DECISIONS)).toContain('Do not touch');
  await client.ask('uptag/decide', { uri: client.uri(SEAL), verb: 'forget-lost' });
  await eventually(() => client.diagnostics(SEAL).map(({ code }) => code)).not.toContain('decision-lost');
});

test('nothing is decided about text or a suggestion that has changed since it was seen', async () => {
  const client = await serve();
  await client.open(SEAL);
  const accept = await client.intent(SEAL, 'Undo the cas‸ing', 'accept');
  await expect(client.ask('uptag/decide', { ...accept, seen: 'dropped' })).rejects.toThrow('suggestion has just changed');
  await client.edit(SEAL, '<h2>Parts', '<p>New.</p><h2>Parts');
  await expect(client.ask('uptag/decide', accept)).rejects.toThrow('source has just changed');
});

test('a conflicted file of decisions is reported and left as it is', async () => {
  const client = await serve();
  await client.open(SEAL);
  const accept = await client.intent(SEAL, 'Undo the cas‸ing', 'accept');
  const conflicted = '<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> other\n';
  await client.save(DECISIONS, conflicted);
  await expect(client.ask('uptag/decide', accept)).rejects.toThrow('unfinished merge');
  await eventually(() => client.diagnostics(SEAL)[0]?.message).toMatch(/pump-seal\.html\.json.*unfinished merge/);
  await eventually(() => client.diagnostics(DECISIONS)).toHaveLength(1);
  expect(client.read(DECISIONS)).toBe(conflicted);
});

test('decisions that are sent at once are all kept', async () => {
  const client = await serve();
  const leaves = await Promise.all(['Unclip', 'Wipe the', 'Unscrew'].map((text) => leafAt(client, FILTERS, text)));
  await Promise.all(leaves.map((at) => client.ask('uptag/decide', { ...at, verb: 'drop' })));
  expect(await client.preview(FILTERS)).not.toMatch(/Unclip|Wipe the|Unscrew/);
});

test('apply to all similar counts its reach, and makes a rule that holds in other files until it is removed', async () => {
  const client = await serve();
  const footer = await leafAt(client, SEAL, 'Printed copies');
  await client.ask('uptag/decide', { ...footer, verb: 'keep' });
  const similar = (await client.ask('uptag/similar', footer)).find(({ rule }) => rule.includes('Printed copies'))!;
  expect(similar.reach).toBe('2 leaves in 2 files');
  await client.ask('uptag/decide', { ...footer, verb: 'similar', choice: similar.id });
  const other = await leafAt(client, 'legacy/pumps/pump-alignment.html', 'Printed copies');
  expect(await client.ask('uptag/explain', other)).toMatchObject({ suggestion: { state: 'rule', dropped: false } });

  const uri = client.uri('uptag.json');
  const { rules } = await client.ask('uptag/rules', { uri });
  expect(rules).toMatchObject([{ rule: similar.rule }]);
  expect(client.read('decisions/rules.json').split('\n')[rules[0].line]).toContain('{');
  await client.ask('uptag/removeRule', { uri, id: rules[0].id });
  expect((await client.ask('uptag/explain', other)).suggestion!.state).not.toBe('rule');
});

test('a rule is written from a style to an element', async () => {
  const client = await serve();
  const uri = client.uri(SEAL);
  const { styles, elements } = await client.ask('uptag/ruleParts', { uri });
  expect(elements).toContain('para');
  await client.ask('uptag/addRule', { uri, style: styles.find(({ name }) => name === 'grey')! });
  expect(await client.preview(SEAL)).not.toContain('A new seal may weep');
});

test('the structure is fixed, a leaf is split and words are untagged', async () => {
  const client = await serve();
  await client.ask('uptag/decide', { ...(await leafAt(client, FILTERS, 'Unclip')), verb: 'nest' });
  expect(await client.preview(FILTERS)).toMatch(/isolator\.<\/action>\s*<steps>\s*<step>\s*<action>Unclip/);
  await client.ask('uptag/decide', { ...(await wordsAt(client, FILTERS, 'Wait until')), verb: 'split' });
  expect(await client.preview(FILTERS)).toContain('<para>Wait until');

  const words = await wordsAt(client, SEAL, 'strap wrench');
  const plain = (await client.ask('uptag/choices', words)).find(({ label }) => label === 'plain text')!;
  await client.ask('uptag/decide', { ...words, verb: 'change', choice: plain.id });
  expect(await client.preview(SEAL)).toContain('with a strap wrench and');
});

test('an approved document is frozen until it is reopened', async () => {
  const client = await serve();
  const uri = client.uri(SEAL);
  await client.ask('uptag/decide', { uri, verb: 'approve' });
  const frozen = await client.preview(SEAL);
  await client.save('decisions/rules.json', JSON.stringify({ version: 1, rules: [{ leaves: { style: 'grey' }, drop: true }] }));
  expect((await listed(client)).at(-1)).toMatchObject({ uri, state: 'approved', doubts: 0 });
  expect(await client.preview(SEAL)).toBe(frozen);
  await expect(client.ask('uptag/decide', { ...(await leafAt(client, SEAL, 'Undo the')), verb: 'drop' })).rejects.toThrow('Reopen it');
  await client.ask('uptag/decide', { uri, verb: 'reopen' });
  expect(await client.preview(SEAL)).not.toContain('A new seal may weep');
});

test('the model learns from a decision, and other sources follow', async () => {
  const client = await serve();
  const page = (text: string) => client.read(SEAL).replace('<h2>Removing the seal</h2>', `$&<p class="hazard" style="color: #800080">Danger to the ${text}.</p>`);
  await client.save('legacy/one.html', page('shaft'));
  await client.save('legacy/two.html', page('bearing'));
  await client.open('legacy/one.html');
  const learned = /<warning>\s*<para>Danger to the bearing/;
  expect(await client.preview('legacy/two.html')).not.toMatch(learned);
  await client.decide('legacy/one.html', '‸Danger to', 'change', 'warning › para');
  await eventually(() => client.preview('legacy/two.html')).toMatch(learned);
});

test('next doubt visits every doubt once before it starts again, and begins in the most instructive source', async () => {
  const client = await serve();
  const [top] = await listed(client);
  expect(await client.ask('uptag/nextDoubt', { uri: client.uri('uptag.json'), scope: 'migration' })).toMatchObject({ uri: top.uri });

  const uri = top.uri;
  const { doubts } = await client.ask('uptag/outline', { uri });
  const visited = [];
  for (let count = 0; count < doubts.length; count++) visited.push(JSON.stringify(await client.ask('uptag/nextDoubt', { uri, scope: 'document' })));
  expect(new Set(visited).size).toBe(doubts.length);
});
