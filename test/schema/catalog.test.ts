import { expect, test } from 'vitest';
import { SchemaFiles } from '../../server/src/schema/files';
import { at, inMemory, problemThrownBy } from './in-memory';

const catalog = (entries, attributes = '') => `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog" ${attributes}>${entries}</catalog>`;
const ID = { publicId: '-//Works//DTD Manual//EN', address: 'https://example.org/dtd/manual.dtd' };

function find(files, id = ID, catalogs = ['maps/main.xml']) {
  const resolver = inMemory({ 'my dtd/manual.dtd': '', 'maps/other.dtd': '', ...files });
  return new SchemaFiles({ resolver, catalogs: catalogs.map(at) }).find(id, at('documents/a/pump.xml'));
}

test.each([
  '<public publicId=" -//Works//DTD   Manual//EN" uri="../my dtd/manual.dtd"/>',
  '<system systemId="https://example.org/dtd/manual.dtd" uri="../my%20dtd/manual.dtd"/>',
  '<uri name="https://example.org/dtd/manual.dtd" uri="../my dtd/manual.dtd"/>',
  '<rewriteSystem systemIdStartString="https://" rewritePrefix="./"/><rewriteSystem systemIdStartString="https://example.org/dtd/" rewritePrefix="../my dtd/"/>',
  '<rewriteURI uriStartString="https://example.org/dtd/" rewritePrefix="../my dtd/"/>',
  '<systemSuffix systemIdSuffix="/manual.dtd" uri="../my dtd/manual.dtd"/>',
  '<group xml:base="../my dtd/"><public publicId="-//Works//DTD Manual//EN" uri="manual.dtd"/></group>',
  '<delegatePublic publicIdStartString="-//Works//" catalog="next.xml"/>',
  '<nextCatalog catalog="gone.xml"/><nextCatalog catalog="main.xml"/><nextCatalog catalog="next.xml"/>',
  '<public publicId="-//Works//DTD Manual//EN" uri="other.dtd"/><systemSuffix systemIdSuffix=".dtd" uri="../my dtd/manual.dtd"/>',
])('%s leads to the local copy', (entries) => {
  const next = catalog('<public publicId="-//Works//DTD Manual//EN" uri="../my dtd/manual.dtd"/>');
  expect(find({ 'maps/main.xml': catalog(entries), 'maps/next.xml': next })).toBe(at('my dtd/manual.dtd'));
});

test('with prefer="system", a public entry serves only where there is no address', () => {
  const files = { 'maps/main.xml': catalog(`<public publicId="${ID.publicId}" uri="other.dtd"/>`, 'prefer="system"') };
  expect([find(files), find(files, { publicId: ID.publicId })]).toEqual([undefined, at('maps/other.dtd')]);
});

test('a catalog above the document needs no setting', () => {
  expect(find({ 'catalog.xml': catalog(`<public publicId="${ID.publicId}" uri="my dtd/manual.dtd"/>`) }, ID, [])).toBe(at('my dtd/manual.dtd'));
});

test('a catalog that the user names must be there, and be a catalog', () => {
  expect(problemThrownBy(() => find({}))).toMatchObject({ code: 'catalog', file: at('maps/main.xml') });
  expect(problemThrownBy(() => find({ 'maps/main.xml': '<shop/>' })).message).toBe('This is no XML catalog: its root is <shop>.');
});
