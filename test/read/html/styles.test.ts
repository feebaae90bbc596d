import { describe, expect, it } from 'vitest';
import { BOLD, ITALIC, MONOSPACE, SUPERSCRIPT } from '../../../server/src/document/source';
import { omissions, read, runsOf, sketch, sketchOf } from '../sketch';

const flagsIn = async (...source: Parameters<typeof read>) => runsOf(await read(...source), ({ style }) => style.flags);

describe('computed styles', () => {
  it('lets a class make text bold, and a style make <b> plain', async () => {
    const page = '<style>.c3{font-weight:700}</style><b style="font-weight:normal"><p>plain<span class="c3">bold</span></p></b>';
    expect(await flagsIn(page)).toEqual([['plain', 0], ['bold', BOLD]]);
  });

  it('follows specificity, order and !important', async () => {
    const sheet = '#a{color:red} p.b{color:blue} .b{color:green} .c{color:red} .d{color:navy} .e{color:teal!important}';
    const page = await read(`<style>${sheet}</style><p id=a class=b>1<p class=b>2<p class="d c">3<p class=e style="color:red">4`);
    expect(runsOf(page, ({ style }) => style.color).map(([, color]) => color)).toEqual(['#ff0000', '#0000ff', '#000080', '#008080']);
  });

  it('matches descendants and children', async () => {
    const page = '<style>.note span{font-style:italic} .note>span{font-weight:bold}</style><div class=note><span>a</span><p><span>b</span></div><span>c</span>';
    expect(await flagsIn(page)).toEqual([['a', BOLD + ITALIC], ['b', ITALIC], ['c', 0]]);
  });

  it('reads linked and imported sheets, and no sheet for print', async () => {
    const files = { 'css/main.css': '@import "more.css"; @media print{i{display:none}}', 'css/more.css': '@import "main.css"; i{font:bold 9pt Courier}' };
    expect(await flagsIn('<link rel=stylesheet href="css/main.css?v=2"><i>x</i>', 'a.html', { files })).toEqual([['x', BOLD + MONOSPACE]]);
  });

  it('reads no sheet by an absolute path or a web address', async () => {
    const files = { '/main.css': 'p{font-weight:bold}', 'https:/example.org/main.css': 'p{font-weight:bold}' };
    const page = '<link rel=stylesheet href="/main.css"><link rel=stylesheet href="https://example.org/main.css"><p>x';
    expect(await flagsIn(page, 'a.html', { files })).toEqual([['x', 0]]);
  });

  it('inherits sizes, and reads the attributes of old pages', async () => {
    const page = await read('<div style="font-size:10pt"><p align=center style="font-size:120%;margin:6pt 0 0 .5in">a<font size=5 face=Arial color=red><sup>b</sup></font>');
    expect(runsOf(page, ({ style }) => style)).toMatchObject([['a', { size: 12 }], ['b', { size: 18, font: 'arial', color: '#ff0000', flags: SUPERSCRIPT }]]);
    expect(page.leaves[0].box.look).toEqual({ align: 'center', indent: 36, spaceBefore: 6 });
  });

  it('keeps the names of styles, but not generated ones', async () => {
    const page = await read('<p class="c12 MsoBodyText"><span class="T3 Part_20_Number"><kbd>x</kbd></span>');
    expect([page.leaves[0].box.name, page.leaves[0].runs[0].style.name]).toEqual(['Body Text', 'Part Number kbd']);
  });

  it('reads text in the Symbol font as what it shows', async () => {
    expect(await sketch('<p>5 <span style="font-family:Symbol">m</span>g <font face=Symbol>&#xF0B1;</font> 1&#8209;24')).toBe('p(5 μg ± 1‑24)');
  });

  it('reports hidden text, and keeps what a help system shows on demand', async () => {
    const page = await read('<p>Shown <span style="display:none">secret</span>text<div class=droptext style="display:none">Details</div>\n<p hidden>Draft');
    expect(sketchOf(page)).toBe('p(Shown text) div(Details)');
    expect(omissions(page)).toEqual(['hidden text: secret', 'hidden text: Draft']);
    expect(page.omitted[1].place).toMatchObject({ line: 2, column: 1 });
  });
});

describe('images', () => {
  it('keeps the address, size and description of a linked image', async () => {
    const [{ runs }] = (await read('<img src="pump_files/a%20b.png" alt="A pump" width=320 style="height:1in">')).leaves;
    expect(runs[0].object).toEqual({ kind: 'image', address: 'pump_files/a%20b.png', alt: 'A pump', width: '320', height: '96' });
  });

  it('unpacks embedded images', async () => {
    const page = await read('<img src="data:image/gif;base64,R0lG"><svg><text>Inlet</text></svg>');
    expect(page.leaves[0].runs.map(({ object }) => object)).toMatchObject([{ address: 'image1.gif', data: Buffer.from('GIF') }, { address: 'image2.svg' }]);
    expect(omissions(page)).toEqual(['text in a drawing: Inlet']);
  });
});
