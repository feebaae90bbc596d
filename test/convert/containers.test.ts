import { describe, expect, it } from 'vitest';
import { manual, manualPairs, taught } from './teach';

describe('a framed block inside a list item', () => {
  const schema = manual({ blocks: '| sidebar', more: '<!ELEMENT sidebar (title, para+)>' });
  const framed = (title, text) => `<div style="border: 1px solid gray"><p><b>${title}</b></p><p>${text}</p></div>`;
  const afterList = manualPairs(
    `<ul><li><p>$1</p><li><p>$2</p></ul>${framed('@3', '$4')}`,
    '<list><item><para>$1</para></item><item><para>$2</para></item></list><sidebar><title>@3</title><para>$4</para></sidebar>',
  );

  it('does not end the list, though the examples have such blocks only after lists', async () => {
    const list = `<ul><li><p>Oil the drum.</p><li><p>Check the rope.</p>${framed('Frayed rope', 'Never splice it.')}<li><p>Test the brake.</p></ul>`;
    const { flat } = await taught(schema, afterList)(`<h1>Winch</h1><p>The hook holds the load.</p>${list}`);
    expect(flat).toContain('<item><para>Check the rope.</para><sidebar><title>Frayed rope</title><para>Never splice it.</para></sidebar></item><item>');
  });
});
