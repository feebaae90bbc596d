import { describe, expect, it } from 'vitest';
import { sketch } from './sketch';

const WRAPPED = 'The pump has to be drained before the cover comes off, or the\nseal will tear.';
const JOINED = WRAPPED.replace('\n', ' ');

describe('plain text', () => {
  it.each([
    ['joins wrapped lines', `${WRAPPED}\n\n${WRAPPED}`, `p(${JOINED}) p(${JOINED})`],
    ['reads CRLF', `${WRAPPED}\n\n${WRAPPED}`.replaceAll('\n', '\r\n'), `p(${JOINED}) p(${JOINED})`],
    ['keeps short lines apart', `${WRAPPED}\n\nAnn Ray\nMill Lane 4`, `p(${JOINED}) p(Ann Ray|Mill Lane 4)`],
    ['reads underlined headings', `Pump\n====\n\nSeals\n-----\n${WRAPPED}`, `h1(Pump) h2(Seals) p(${JOINED})`],
    ['reads headings in capitals, with numbers or with hashes', `SCOPE\n\n1.1 Seals\n\n### Wear\n\n${WRAPPED}`, `h1(SCOPE) h2(1.1 Seals) h3(Wear) p(${JOINED})`],
    ['reads nested lists', 'Steps:\n1. Open\n   - valve\n   - cover\n2. Close', 'p(Steps:) ol(li(p(«1.»Open) ul(li(p(«-»valve)) li(p(«-»cover)))) li(p(«2.»Close)))'],
    ['keeps an indented block as it is', `${WRAPPED}\n\n    drain --all\n      --slow`, `p(${JOINED}) pre(    drain --all\n      --slow)`],
    ['keeps columns as they are', 'Part    Mass\nSeal    2 g', 'pre(Part    Mass\nSeal    2 g)'],
    ['takes markup for text', '<html> &amp; <b>', 'p(<html> &amp; <b>)'],
  ])('%s', async (_, text, expected) => {
    expect(await sketch(text, 'notes.txt')).toBe(expected);
  });
});
