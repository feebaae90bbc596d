import { describe, expect, it } from 'vitest';
import { sourceSpans } from '../../server/src/document/places';
import { read } from '../read/sketch';

describe('source places', () => {
  it.each([
    ['a.html', '<p>\r\n  caf&eacute;  \r\n <b>R&amp;D</b> end </p>', 'é R&D', '&eacute;  \r\n <b>R&amp;D'],
    ['a.html', '<p>one <span lang=de>zwei</span><!-- a > b --> three', 'three', 'three'],
    ['a.html', '<p>keep <del>keep not</del>keep 😀 it', 'keep 😀', 'keep 😀'],
    ['a.html', '<p>&nbsp;&nbsp;a <img src=a.png> b', '\ufffc', '<img src=a.png>'],
    ['a.html', '<p>5 <font face=Symbol>mm</font>g', 'μμ', 'mm'],
    ['a.html', '<pre>\r\na\r\n  b<br>c</pre>', 'b\nc', 'b<br>c'],
    ['a.xml', '<p>a &lt; <![CDATA[b & c]]> <i>d</i></p>', 'b & c', 'b & c'],
    ['a.txt', '  <b> &amp;   tail', '&amp; tail', '&amp;   tail'],
  ])('finds in %s %j the text %j', async (name, markup, part, written) => {
    const document = await read(markup, name);
    const [leaf] = document.leaves;
    const { starts, ends } = sourceSpans(document, leaf);
    const start = leaf.text.indexOf(part);
    expect(markup.slice(starts[start], ends[start + part.length - 1])).toBe(written);
  });

  it("leaves white space out of a leaf's place", async () => {
    const markup = '<p>\n  One <b>two</b> three\n</p>';
    const [{ place }] = (await read(markup)).leaves;
    expect(markup.slice(place.start, place.end)).toBe('One <b>two</b> three');
  });
});
