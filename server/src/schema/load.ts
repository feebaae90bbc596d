import path from 'node:path';
import { readProlog } from '../document/prolog';
import { localName } from '../document/xml';
import { loadDtd } from './dtd/load';
import { type LoadOptions, SchemaFiles } from './files';
import type { Schema } from './model';
import { loadRelaxNg } from './rng/load';
import { loadXsd } from './xsd/load';

export type { LoadOptions };

/** Loads a DTD, an XSD or a RELAX NG schema from an absolute path. Throws an UptagError that stands in the schema's own file. */
export function loadSchema(file: string, options: LoadOptions): Schema {
  const files = new SchemaFiles(options, [file]);
  switch (languageOf(file, files)) {
    case 'xsd':
      return loadXsd(file, files);
    case 'rng':
      return loadRelaxNg(file, files);
    default:
      return loadDtd(file, files);
  }
}

function languageOf(file: string, files: SchemaFiles): Schema['language'] {
  const extension = path.extname(file).toLowerCase();
  if (extension === '.dtd') return 'dtd';
  if (extension === '.xsd') return 'xsd';
  if (extension === '.rng' || extension === '.rnc') return 'rng';
  const { root } = readProlog(files.read(file).text);
  return !root ? 'dtd' : localName(root.name) === 'schema' ? 'xsd' : 'rng';
}
