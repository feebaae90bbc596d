import { describe, expect, it } from 'vitest';
import { THINGS, TOPICS } from '../classify/topics';
import { Folder } from '../migration/folder';
import { transcript, uptag } from './command';

const TYPES = Object.fromEntries(Object.entries(TOPICS).flatMap(([type, page]) => THINGS.map((thing) => [`types/${type}/${thing}.html`, page(thing)])));
const NEW = { 'new/a.html': TOPICS.task('fan'), 'new/b.html': TOPICS.concept('fan') };

describe('uptag classify', () => {
  it('prints each path with its class and confidence', () => {
    const { stdout, status } = uptag(new Folder({ ...TYPES, ...NEW }), 'classify new --examples types');
    expect(stdout).toMatch(/^new.a\.html\ttask\t0\.\d{3}\nnew.b\.html\tconcept\t0\.\d{3}\n$/);
    expect(status).toBe(0);
  });

  it('goes on past a file with no text, and fails', () => {
    const folder = new Folder({ ...TYPES, ...NEW, 'new/a.html': '<p><img src="scan.png">' });
    const { stdout, stderr, status } = uptag(folder, 'classify new --examples types --json');
    expect(JSON.parse(stdout)).toMatchObject([{ problem: { code: 'no-text' } }, { class: 'concept', classes: { length: 3 } }]);
    expect(stderr).toContain('a.html: This file has no text to classify it by.');
    expect(status).toBe(1);
  });

  it('says what is wrong with the examples', () => {
    const folder = new Folder({ ...NEW, 'one/task/a.html': NEW['new/a.html'], 'two/task/a.html': NEW['new/a.html'], 'two/concept/.keep': '' });
    expect(transcript(folder, 'classify new --examples one', 'classify new --examples two', 'classify one --examples new')).toBe(`
$ uptag classify new --examples one
! one: There is only one class, "task". Add a subfolder of examples for each other class.
[exit 2]
$ uptag classify new --examples two
! two/concept: This class has no documents. Add some, or remove the folder.
[exit 2]
$ uptag classify one --examples new
! new: There are no classes here. Put the documents of each class in a subfolder.
[exit 2]
`);
  });
});

describe('uptag evaluate on classes', () => {
  it('compares the three methods by cross-validation', () => {
    const { methods } = JSON.parse(uptag(new Folder(TYPES), 'evaluate --examples types --json').stdout);
    expect(methods.map(({ method, count }) => [method, count])).toEqual([['tf-idf', 18], ['paper', 18], ['default', 18]]);
    expect(methods[2]).toMatchObject({ precision: 100, recall: 100, f1: 100 });
  });

  it('reads only the tags that are named', () => {
    const accuracy = (tags) => JSON.parse(uptag(new Folder(TYPES), `evaluate --examples types --method tf-idf --tags ${tags} --json`).stdout).methods[0].accuracy;
    expect(accuracy('pre,h1')).toBeGreaterThan(90);
    expect(accuracy('pre')).toBeLessThan(70);
  });

  it('counts mistakes on a test folder', () => {
    const folder = new Folder({ ...TYPES, 'test/task/a.html': TOPICS.task('fan'), 'test/concept/b.html': TOPICS.concept('fan'), 'test/concept/c.html': TOPICS.task('hose') });
    expect(uptag(folder, 'evaluate --examples types --test test --method default').stdout).toBe(`Learned from 18 documents and tested on 3.

default
class    documents  precision  recall     F1
concept          2     100.00   50.00  66.67
task             1      50.00  100.00  66.67

method   documents right  mean precision  mean recall  mean F1
default            66.67           75.00        75.00    66.67
`);
  });
});
