import { describe, expect, it } from 'vitest';
import { manual, pinned, SECTIONS, taught } from './teach';

describe('a raised number after another', () => {
  const convert = taught(manual(), SECTIONS);
  const page = '<h1>Winch</h1><p>Oil 10<sup>-3</sup> links with H<sub>2</sub>O.</p>';
  const taggedAs = (is) => pinned({ 1: { spans: [{ start: 6, end: 8, is }] } });

  it('is written in raised digits where the two would read as one', async () => {
    const { flat } = await convert(page, taggedAs([]));
    expect(flat).toContain('Oil 10⁻³ links');
  });

  it('stays as it is where an element keeps them apart', async () => {
    const { flat, codes } = await convert(page, taggedAs(['term']));
    expect(flat).toContain('10<term>-3</term>');
    expect(codes).toEqual([]);
  });
});
