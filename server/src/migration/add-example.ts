import path from 'node:path';
import { UptagError } from '../document/problem';
import { writeAtomically } from './atomic';
import type { Draft, Drafter } from './drafting';
import { findPairs, type Pair } from './examples';
import type { Dependencies } from './files';
import { candidatesOf, relocated } from './outputs';
import { baseName, commonFolder, folded, isFolder, statOf } from './paths';
import { unseal } from './seal';
import { entriesOf, isTargetName } from './sources';
import { Targets } from './targets';
import type { Workspace } from './workspace';

/**
 * Copies a source, with its style sheets, into the examples and puts its XML beside it. Nothing there is overwritten.
 * The XML is the written result if that was asked for or a person has corrected it, and else the draft's.
 */
export async function addExample(workspace: Workspace, { schemas }: Drafter, draft: Draft, { fromResult }: { fromResult: boolean }): Promise<Pair> {
  const { settings, files, documents } = workspace;
  if (!settings.configFile || !settings.examples) throw new UptagError('no-migration', 'Examples are kept in a migration. Create an uptag.json first.', draft.file);
  if (draft.pieces.length > 1) {
    throw new UptagError('action-impossible', 'A split source has no single result to pair it with. Approve it instead: the model learns as much from that.', draft.file);
  }
  const twin = findPairs(settings.examples, settings.extension).pairs.find(({ source }) => files.hash(source) === files.hash(draft.file));
  if (twin) throw new UptagError('example-exists', 'This source is an example already. Correct its XML here, or delete the pair first.', twin.target);

  const written = files.bytes(draft.result) && unseal(files.text(draft.result));
  const xml = written && (fromResult || !written.intact) ? inUtf8(written.xml) : candidatesOf(draft, schemas)[0].xml;
  // A migration without a schema takes what the example shows into its DTD.
  const { problems } = await Targets.of(workspace, schemas).parse({ file: draft.result, text: xml }, draft.result);
  const fault = problems.find(({ code }) => settings.schemas.length > 0 || code === 'not-well-formed');
  if (fault) throw new UptagError('invalid-example', `An example must be valid. ${fault.message}`, draft.result, fault.place);

  const used: Dependencies = new Map();
  await documents.read(draft.file, used);
  const sheets = [...used].filter(([file, hash]) => hash && file !== draft.file).map(([file]) => file);
  const copyOf = freePlace(workspace, settings.examples, draft.file, sheets);
  const copy = copyOf(draft.file);
  const stem = path.join(path.dirname(copy), baseName(copy));
  const pair = { source: isTargetName(copy, settings.extension) ? `${stem}.source.xml` : copy, target: stem + settings.extension };
  for (const sheet of sheets.filter((file) => !statOf(copyOf(file)))) writeAtomically(copyOf(sheet), files.bytes(sheet) as Uint8Array, true);
  writeAtomically(pair.target, relocated(xml, pair.target, schemas), true);
  writeAtomically(pair.source, files.bytes(draft.file) as Uint8Array, true);
  return pair;
}

/** Where each file goes, so that they lie as they did to one another: straight into the examples, or else into a new folder there. */
function freePlace({ files }: Workspace, examples: string, source: string, sheets: readonly string[]): (file: string) => string {
  const base = commonFolder([source, ...sheets].map((file) => path.dirname(file)));
  const name = baseName(source);
  for (let count = 1; ; count++) {
    const folder = count === 1 ? examples : path.join(examples, `${name}-${count}`);
    const copyOf = (file: string) => path.join(folder, path.relative(base, file));
    const home = path.dirname(copyOf(source));
    const isNameTaken = isFolder(home) && entriesOf(home).files.some((file) => !sheets.map(copyOf).includes(file) && folded(baseName(file)) === folded(name));
    if (!isNameTaken && sheets.every((file) => ['', files.hash(file)].includes(files.hash(copyOf(file))))) return copyOf;
  }
}

/** The text has been decoded, so a declaration of another encoding would no longer be true. */
function inUtf8(xml: string): string {
  return xml.replace(/^(<\?xml[^>]*encoding\s*=\s*["'])[^"']*/, '$1UTF-8');
}
