import { existsSync } from 'node:fs';
import { describe, test } from 'vitest';
import { disk } from '../../bench/schema-comparison';
import { DITA_CATALOG, ditaSchemas, DOCBOOK5_SCHEMAS } from '../../bench/schema-public';
import { loadSchema } from '../../server/src/schema/load';
import { expectVerdicts } from './verdicts';

describe.skipIf(!DOCBOOK5_SCHEMAS.every(existsSync))('DocBook 5', () => {
  const article = (content) => `<article xmlns="http://docbook.org/ns/docbook" version="5.0"><title>Pump</title>${content}</article>`;

  test.each(DOCBOOK5_SCHEMAS)('loads from %s', (file) =>
    expectVerdicts(loadSchema(file, { resolver: disk }), {
      valid: [article('<section xml:id="oil"><title>Oil</title><para>See <xref linkend="oil"/>.</para></section>')],
      invalid: [article('<itemizedlist><para>Loose</para></itemizedlist>')],
    }));
});

describe.skipIf(!existsSync(DITA_CATALOG))('DITA', () => {
  const task = (step) => `<task id="oil"><title>Oil</title><taskbody><steps><step>${step}</step></steps></taskbody></task>`;

  test.each(ditaSchemas('task'))('loads from %s, through its catalog', (file) =>
    expectVerdicts(loadSchema(file, { resolver: disk, catalogs: [DITA_CATALOG] }), {
      valid: [task('<cmd>Press <uicontrol>Drain</uicontrol>.</cmd>')],
      invalid: [task('<info>No command</info>')],
    }));
});
