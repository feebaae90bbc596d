import path from 'node:path';
import { parseXml } from '../document/parse-xml';
import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { childElements, type XmlElement } from '../document/xml';
import { fieldExample } from '../extract/example';
import { type Extractor, type ExtractorModel, loadExtractor, trainExtractor } from '../extract/extractor';
import type { FieldExample } from '../extract/passage';
import { fieldsToXml, recordsOf } from '../extract/write';
import { readSource } from '../read/read';
import type { Cache } from './cache';
import { findPairs } from './examples';
import { Files, hashOf } from './files';
import { isFolder, isInside, realPath, statOf } from './paths';
import { planResults } from './plan';
import { startersFolder } from './program';
import { writeResult } from './results';
import { looksLikeResult } from './seal';
import type { Settings } from './settings';
import { entriesOf, findFiles, isTargetName } from './sources';

const CACHED_EXTRACTORS = 8;
let starter: Promise<Extractor> | undefined;

/** The fields of a paper's header as XML, by the starter headers. Throws UptagError for a document with no text. */
export async function extractMetadata(document: SourceDocument, file: string): Promise<string> {
  const extractor = await (starter ??= openExtractor(starterHeaders()));
  return fieldsToXml(extractor.extract(document, file), extractor.model);
}

export function starterHeaders(): string {
  return path.join(startersFolder(), 'headers');
}

/** Learns from a folder of examples, unless the cache has the model for them. */
export async function openExtractor(folder: string, { cache, encoding }: { cache?: Cache; encoding?: string } = {}): Promise<Extractor> {
  const examples = await readFieldExamples(folder, encoding);
  const entry = `extractors/${hashOf(JSON.stringify(examples))}`;
  let model = cache?.get<ExtractorModel>(entry);
  if (!model) {
    model = await trainExtractor(examples);
    cache?.set(entry, model);
    cache?.trim('extractors', CACHED_EXTRACTORS);
  }
  return loadExtractor(model);
}

/** Each XML file in the folder is an example. A source of the same name, if there is one, gives it lines and formatting. */
export async function readFieldExamples(folder: string, encoding?: string): Promise<FieldExample[]> {
  if (!isFolder(folder)) throw new UptagError('missing-file', 'There is no such folder.', folder);
  const files = new Files();
  const sources = new Map(findPairs(folder).pairs.map(({ source, target }) => [target, source]));
  const examples: FieldExample[] = [];
  for (const target of new Set([...targetsIn(folder), ...sources.keys()])) {
    const file = sources.get(target);
    const resolver = files.resolver({ bounds: [folder] });
    const source = file ? await readSource({ file, content: files.content(file), resolver, encoding }) : undefined;
    const { root } = parseXml(files.text(target, encoding), { file: target });
    for (const record of recordsOf(root)) examples.push(fieldExample(record, target, record === root ? source : undefined));
  }
  if (examples.length === 0) {
    throw new UptagError('no-examples', 'There are no examples here. An example is an XML file whose root holds one element for each field.', folder);
  }
  return examples;
}

/** Whether the examples are cut into fields and no deeper, and their sources, if they have any, are plain text. */
export function isFieldFolder(folder: string, encoding?: string): boolean {
  if (!isFolder(folder) || findPairs(folder).pairs.some(({ source }) => !/\.txt$/i.test(source))) return false;
  const files = new Files();
  const isFlat = (file: string) => {
    const { root } = parseXml(files.text(file, encoding), { file });
    const fields = recordsOf(root).flatMap((record) => childElements<XmlElement>(record));
    return fields.every((field) => childElements<XmlElement>(field).length === 0);
  };
  const targets = targetsIn(folder);
  try {
    return targets.length > 0 && targets.every(isFlat);
  } catch (error) {
    // An example that needs its DTD's entities, or is broken, is for the converter to read or report.
    if (error instanceof UptagError) return false;
    throw error;
  }
}

/** The sources among the paths, and how to write each one's fields below `output`. `write` returns the file that it wrote. */
export async function planExtraction(settings: Settings, paths: string[], examples: string, output: string) {
  const { selected, results, problems } = await planResults({ ...settings, sources: [], examples, output, extension: '.xml' }, paths);
  const sources = new Set([...selected, ...findFiles(settings.sources.filter(statOf), { onProblem: () => undefined })].map(realPath));
  const exampleFolders = [examples, settings.examples ?? examples].map(realPath);
  const write = (source: string, xml: string, force?: boolean): string => {
    const result = results.get(source) as string;
    const real = realPath(result);
    const isPartner = path.dirname(real) === realPath(path.dirname(source)) && statOf(result) && !looksLikeResult(result);
    if (sources.has(real) || isPartner || exampleFolders.some((folder) => isInside(real, folder))) {
      throw new UptagError('result-over-input', 'This is a source or an example, and is never overwritten. Give another folder with --out.', result);
    }
    writeResult(result, xml, { force });
    return result;
  };
  return { sources: selected, problems: problems.filter(({ severity }) => severity !== 'info'), write };
}

function targetsIn(folder: string): string[] {
  return entriesOf(folder).files.filter((file) => isTargetName(file));
}
