import { describe, expect, it } from 'vitest';
import type { Equation } from '../../server/src/document/source';
import type { XmlNode } from '../../server/src/document/xml';
import { makeDocx, paragraph } from '../make-docx';
import { read } from './sketch';

const m = (name: string, ...content: string[]) => `<m:${name}>${content.join('')}</m:${name}>`;
const r = (text: string) => m('r', m('t', text));
const outline = (node: XmlNode): string => (typeof node === 'string' ? node : `${node.name}(${node.children.map(outline).join(' ')})`);

async function equation(omml: string): Promise<Equation> {
  return (await read(makeDocx(paragraph(omml)), 'a.docx')).leaves[0].runs[0].object as Equation;
}

describe('an equation', () => {
  it.each([
    [r('2.5x=y'), 'mn(2.5) mi(x) mo(=) mi(y)', '2.5x = y'],
    [m('f', m('num', r('a+b')), m('den', r('2'))), 'mfrac(mrow(mi(a) mo(+) mi(b)) mn(2))', '(a + b)/2'],
    [m('sSubSup', m('e', r('x')), m('sub', r('i')), m('sup', r('2'))), 'msubsup(mi(x) mi(i) mn(2))', 'x_i^2'],
    [m('rad', m('deg'), m('e', r('x'))), 'msqrt(mi(x))', '√x'],
    [m('rad', m('deg', r('3')), m('e', r('x'))), 'mroot(mi(x) mn(3))', 'x^(1/3)'],
    [m('nary', m('naryPr', '<m:chr m:val="∑"/>'), m('sub', r('i')), m('sup', r('n')), m('e', r('x'))), 'mrow(munderover(mo(∑) mi(i) mi(n)) mi(x))', '∑_i^n x'],
    [m('func', m('fName', r('sin')), m('e', r('x'))), 'mrow(mi(sin) mo(\u2061) mi(x))', 'sin x'],
    [m('d', m('e', m('m', m('mr', m('e', r('1')), m('e', r('0')))))), 'mrow(mo(() mtable(mtr(mtd(mn(1)) mtd(mn(0)))) mo()))', '(1, 0)'],
    [`${r('a')}<w:del>${r('b')}</w:del>`, 'mi(a)', 'a'],
  ])('becomes MathML and a readable line: %#', async (omml, mathml, line) => {
    const found = await equation(m('oMath', omml));
    expect([outline(found.mathml), found.text, found.display]).toEqual([`math(${mathml})`, line, false]);
  });

  it('may be displayed', async () => {
    expect(await equation(m('oMathPara', m('oMath', r('x'))))).toMatchObject({ display: true, mathml: { attributes: { display: 'block' } } });
  });
});
