import { describe, expect, it } from 'vitest';
import { dtd, pairs, taught } from './teach';

describe('a heading that spells the name of an element', () => {
  const schema = dtd(`<!ELEMENT book (title, (chapter | appendix)+)> <!ELEMENT chapter (title, p+)> <!ELEMENT appendix (title, p+)>
    <!ELEMENT title (#PCDATA)> <!ELEMENT p (#PCDATA)>`);
  const endingWith = (heading) =>
    pairs(
      `<h1>@1</h1><h2>@2</h2><p>$3</p><h2>${heading}</h2><p>$4</p>`,
      `<book><title>@1</title><chapter><title>@2</title><p>$3</p></chapter><chapter><title>${heading}</title><p>$4</p></chapter></book>`,
    );
  const source = '<h1>Winch</h1><h2>Use</h2><p>Turn the handle.</p><h2>Appendix</h2><p>It weighs little.</p>';

  it('opens that element, though no example shows it', async () => {
    const { flat } = await taught(schema, endingWith('Care'))(source);
    expect(flat).toContain('</chapter><appendix><title>Appendix</title><p>It weighs little.</p></appendix>');
  });

  it('becomes what the examples make of that very heading', async () => {
    const { flat } = await taught(schema, endingWith('Appendix'))(source);
    expect(flat).toContain('<chapter><title>Appendix</title>');
  });
});
