import { expect, test } from 'vitest';
import { measureAccuracy } from '../../server/src/migration/evaluation';
import { Files } from '../../server/src/migration/files';
import { createWorkspace } from '../../server/src/migration/workspace';
import { EXAMPLES, migrationFolder, page } from '../migration/folder';
import { transcript, uptag } from './command';

const WITHOUT_TWO_EXAMPLES = Object.fromEntries(Object.keys(EXAMPLES).slice(2).map((name) => [name, undefined]));

const accuracyOf = (folder) => measureAccuracy(createWorkspace(folder.open().settings, new Files(), 0), () => undefined);

test('--test scores other pairs, with a table per element', () => {
  const folder = migrationFolder({
    'test/door.html': page('Doors', '<p>Keep the door shut.</p><p>Oil the hinge.</p>'),
    'test/door.xml': '<guide><title>Doors</title><para>Keep the door shut.</para><note>Oil the hinge.</note></guide>',
  });
  expect(transcript(folder, 'evaluate --test test')).toMatchInlineSnapshot(`
    "
    $ uptag evaluate --test test
    Learned from 3 examples and tested on 1.

    element  expected  precision  recall      F1
    guide           1     100.00  100.00  100.00
    note            1       0.00    0.00    0.00
    para            1      50.00  100.00   66.67
    title           1     100.00  100.00  100.00

    leaves     66.67%  of the texts are in the right element
    blocks     75.00%  F1 over elements outside running text
    elements   75.00%  F1 over both
    kept      100.00%  of the words reach the result
    extra       0.00%  of the written words should have been dropped
    valid     100.00%  of the results are valid
    "
  `);
});

test('without --test it cross-validates, and --json gives the same scores as the report page', async () => {
  const folder = migrationFolder();
  const { setting, documents, figures, elements } = JSON.parse(uptag(folder, 'evaluate --json').stdout);
  expect({ setting, documents, valid: figures.valid }).toEqual({ setting: '3-fold cross-validation on 3 examples.', documents: 3, valid: 100 });
  expect(elements).toContainEqual({ label: 'title', count: 6, precision: 100, recall: 100, f1: 100 });

  const accuracy = await accuracyOf(folder);
  expect(accuracy).toMatchObject({ examples: 3, folds: 3, curve: [{ examples: 1 }, { examples: 2, score: figures.elements / 100 }] });
  expect(accuracy.elements).toContainEqual({ name: 'title', expected: 6, precision: 1, recall: 1, f1: 1 });
  expect(await accuracyOf(migrationFolder(WITHOUT_TWO_EXAMPLES))).toBeUndefined();
});

test("--method gives one row of the paper's table, or all of them beside ours", () => {
  const folder = migrationFolder();
  expect(transcript(folder, 'evaluate --method paper')).toMatchInlineSnapshot(`
    "
    $ uptag evaluate --method paper
    3-fold cross-validation on 3 examples.

    paper
    element    leaves  precision  recall      F1
    para            6     100.00  100.00  100.00
    title           6     100.00  100.00  100.00
    (dropped)       3     100.00  100.00  100.00
    image           3     100.00  100.00  100.00
    note            3     100.00  100.00  100.00

    method  leaves right  subtrees right
    paper         100.00          100.00
    "
  `);
  const { methods } = JSON.parse(uptag(folder, 'evaluate --method all --json').stdout);
  expect(methods.map(({ method }) => method)).toEqual(['bayes-content', 'bayes-structure', 'maxent', 'paper', 'default']);
});

test('a wrong call says what to do', () => {
  const folder = migrationFolder({ ...WITHOUT_TWO_EXAMPLES, 'broken/a.html': page('A'), 'broken/a.xml': '<guide/>' });
  expect(transcript(folder, 'evaluate', 'evaluate --method svm', 'evaluate --test missing', 'evaluate --test broken')).toMatchInlineSnapshot(`
    "
    $ uptag evaluate
    ! examples: Cross-validation needs two example pairs. Add some, or give --test.
    [exit 2]
    $ uptag evaluate --method svm
    ! These examples have no method "svm". Choose one of bayes-content, bayes-structure, maxent, paper, default.
    [exit 2]
    $ uptag evaluate --test missing
    ! missing: There is no example pair here to test on.
    [exit 2]
    $ uptag evaluate --test broken
    ! broken/a.xml:1:2: This example is invalid. <guide> lacks <title>.
    [exit 2]
    "
  `);
});
