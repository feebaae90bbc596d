import { describe, expect, it } from 'vitest';
import { isSourceFile } from '../../server/src/read/read';
import { read, refusal, sketch } from './sketch';

const bytes = (latin1: string) => Buffer.from(latin1, 'latin1');
const labelled = (charset: string, text: string) => `<html><head><meta http-equiv=Content-Type content="text/html; charset=${charset}"></head><p>${text}`;

describe('encodings', () => {
  it.each([
    ['windows-1251', bytes(labelled('windows-1251', '\xcd\xe0\xf1\xee\xf1')), 'Насос'],
    ['windows-1252', bytes(labelled('windows-1252', '\x93caf\xe9\x94 \x805')), '“café” €5'],
    ['Latin-1, which means windows-1252', bytes(labelled('iso-8859-1', 'it\x92s')), 'it’s'],
    ['Mac Roman', bytes(labelled('macintosh', '\xd2caf\x8e\xd3')), '“café”'],
    ['Shift_JIS', bytes(labelled('Shift_JIS', '\x93\xfa\x96\x7b')), '日本'],
    ['UTF-16 labelled "unicode"', Buffer.from(`\ufeff${labelled('unicode', 'Насос')}`, 'utf16le'), 'Насос'],
    ['big-endian UTF-16', Buffer.from('\ufeff<p>café', 'utf16le').swap16(), 'café'],
    ['a byte order mark against the label', Buffer.from(`\ufeff${labelled('windows-1252', 'café')}`), 'café'],
    ['UTF-8 with no label', Buffer.from('<p>café 😀'), 'café 😀'],
    ['an XML declaration', bytes('<?xml version="1.0" encoding="ISO-8859-2"?><html><p>\xb3\xf3d\xbc</p></html>'), 'łódź'],
    ['a label after a long comment', bytes(`<!-- ${'x'.repeat(3000)} -->${labelled('windows-1252', 'caf\xe9')}`), 'café'],
  ])('reads %s', async (_, content, text) => {
    expect(await sketch(content)).toBe(`p(${text})`);
  });

  it('asks for --encoding where there is no label and the bytes are not UTF-8', async () => {
    expect(await refusal(bytes('<p>caf\xe9'))).toMatchObject({ code: 'unknown-encoding', message: expect.stringContaining('--encoding') });
  });

  it('uses the given encoding only for the files that need it', async () => {
    const setting = { encoding: 'windows-1251' };
    expect(await sketch(bytes('<p>\xe4\xe0'), 'a.html', setting)).toBe('p(да)');
    expect(await sketch(Buffer.from('<p>café'), 'a.html', setting)).toBe('p(café)');
    expect(await sketch(bytes(labelled('windows-1252', 'caf\xe9')), 'a.html', setting)).toBe('p(café)');
  });

  it('names an encoding that it does not know', async () => {
    expect((await refusal(bytes('<p>caf\xe9'), 'a.html', { encoding: 'klingon' })).message).toContain('"klingon"');
  });
});

describe('files that cannot be read', () => {
  it.each([
    ['old.doc', bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'unsupported-format', 'Save it as .docx'],
    ['letter.rtf', bytes('{\\rtf1 Hello}'), 'unsupported-format', 'Rich Text Format'],
    ['letter.doc', bytes('{\\rtf1 Hello}'), 'unsupported-format', 'Rich Text Format'],
    ['photo.png', bytes('\x89PNG'), 'unsupported-format', '.docx'],
    ['empty.html', bytes(''), 'empty-source', 'empty'],
    ['blank.txt', bytes(' \r\n'), 'empty-source', 'empty'],
    ['wide.html', Buffer.from('<p>No byte order mark', 'utf16le'), 'unknown-encoding', 'UTF-16'],
  ])('names the cause for %s', async (name, content, code, advice) => {
    expect(await refusal(content, name)).toMatchObject({ code, file: expect.stringContaining(name), message: expect.stringContaining(advice) });
  });

  it('reads a web page that is named .doc', async () => {
    expect(await sketch(bytes('<html><p>Served by a wiki'), 'export.doc')).toBe('p(Served by a wiki)');
  });

  it('takes lock files for no sources', () => {
    expect(['a.HTM', 'a.docx', 'a.doc', '~$a.docx', '._a.html', 'a.css'].filter(isSourceFile)).toEqual(['a.HTM', 'a.docx', 'a.doc']);
  });
});

describe('limits', () => {
  const tenfold = Array.from({ length: 10 }, (_, level) => `<!ENTITY a${level + 1} "${`&a${level};`.repeat(10)}">`).join('');
  const wide = `<!ENTITY a10 "${'<i>x</i>'.repeat(6000)}">`;

  it.each([['page.html', 'div'], ['page.html', 'b'], ['page.html', 'table><tr><td'], ['data.xml', 'a']])('refuses 100,000 levels in %s of <%s>', async (name, tag) => {
    expect(await refusal(`<${tag}>`.repeat(100_000), name)).toMatchObject({ code: 'too-deep', place: { line: 1 } });
  });

  it('reads 990 levels', async () => {
    expect((await read(`${'<div>'.repeat(990)}Deep`)).leaves[0].box.depth).toBe(990);
  });

  it.each([['page.xhtml', 'html'], ['data.xml', 'data']])('refuses entity bombs in %s', async (name, root) => {
    const bomb = (subset: string, count: number) => `<!DOCTYPE ${root} [${subset}]><${root}>${'<p>&a10;</p>'.repeat(count)}</${root}>`;
    expect((await refusal(bomb(`<!ENTITY a0 "lol">${tenfold}`, 1), name)).code).toBe('entity-expansion');
    expect((await refusal(bomb(wide, 2000), name)).code).toBe('entity-expansion');
  });

  it('refuses more than 200 MB of markup', async () => {
    expect((await refusal(new Uint8Array(200_000_001))).code).toBe('too-large');
  });
});
