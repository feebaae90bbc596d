import { describe, expect, it } from 'vitest';
import { citations } from '../extract/citations';
import { Folder } from '../migration/folder';
import { transcript, uptag } from './command';

const CITED = Object.fromEntries(citations(16).flatMap(({ xml, text }, i) => [[`cited/${i}.xml`, xml], [`cited/${i}.txt`, text]]));
const [NEW] = citations(1, 7);

describe('uptag extract', () => {
  it('prints the fields of a header with no examples', () => {
    const folder = new Folder({ 'paper.txt': 'Sorting with Few Registers\nKaren L. Moss\nUniversity of Eastvale\nmoss@example.edu\nMay 1998\n' });
    expect(uptag(folder, 'extract paper.txt').stdout).toBe(`paper.txt
  title        Sorting with Few Registers
  author       Karen L. Moss
  affiliation  University of Eastvale
  email        moss@example.edu
  date         May 1998
`);
  });

  it('gives a record for each reference of a paper', () => {
    const page = `<h1>A survey</h1><p>Much is known.<h2>References</h2>${citations(3, 9).map(({ text }) => `<p>${text}`).join('')}`;
    const records = JSON.parse(uptag(new Folder({ ...CITED, 'survey.html': page }), 'extract survey.html --examples cited --json').stdout);
    expect(records.map(({ fields }) => fields.at(-1))).toEqual(['1980.', '1981.', '1982.'].map((text) => ({ name: 'date', text })));
  });

  it('learns from a list of references that it has written', () => {
    const folder = new Folder({ ...CITED, 'list.txt': citations(12).map(({ text }) => text).join('\n'), 'b.txt': NEW.text });
    uptag(folder, 'extract list.txt --examples cited --out written');
    const [{ fields }] = JSON.parse(uptag(folder, 'extract b.txt --examples written --json').stdout);
    expect(fields.map(({ name }) => name)).toEqual(['author', 'title', 'journal', 'pages', 'date']);
  });

  it('writes XML like the examples, and goes on past a file with no text', () => {
    const folder = new Folder({ ...CITED, 'new/a.html': '<p><img src="scan.png">', 'new/b.txt': NEW.text });
    expect(transcript(folder, 'extract new --examples cited --out fields')).toBe(`
$ uptag extract new --examples cited --out fields
Wrote 1 file to fields.
! new/a.html: This file has no text to extract fields from.
[exit 1]
`);
    expect(folder.read('fields/b.xml').replaceAll('\n', '')).toContain(NEW.xml);
  });

  it('overwrites an edited result only with --force, and an example never', () => {
    const folder = new Folder({ ...CITED, 'b.txt': NEW.text, 'fields/b.xml': '<mine/>' });
    expect(uptag(folder, 'extract b.txt --examples cited --out fields').status).toBe(1);
    expect(folder.read('fields/b.xml')).toBe('<mine/>');
    expect(uptag(folder, 'extract b.txt --examples cited --out fields --force').status).toBe(0);
    expect(uptag(folder, 'extract cited/0.txt --examples cited --out cited --force').stderr).toContain('never overwritten');
    expect(folder.read('cited/0.xml')).toBe(CITED['cited/0.xml']);
  });
});

describe('uptag evaluate on fields', () => {
  it('scores each field for each method', () => {
    const { methods } = JSON.parse(uptag(new Folder(CITED), 'evaluate --examples cited --json').stdout);
    expect(methods.map(({ method }) => method)).toEqual(['hmm', 'bihmm', 'svm', 'svm-bihmm', 'default']);
    for (const { labels, f1 } of methods) {
      expect(labels.map(({ label }) => label)).toEqual(['author', 'date', 'journal', 'pages', 'title']);
      expect(f1).toBeGreaterThan(90);
    }
  });

  it('names the methods when it is given another', () => {
    expect(uptag(new Folder(CITED), 'evaluate --examples cited --method maxent').stderr).toContain('Choose one of hmm, bihmm, svm, svm-bihmm, default.');
  });
});
