import path from 'node:path';
import type { Conversion } from '../convert/conversion';
import { type Converter, createConverter } from '../convert/converter';
import type { Pins } from '../convert/pins';
import type { Problem } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { Calibration } from '../review/calibration';
import type { Approval } from '../review/decisions';
import type { Stored } from '../review/history';
import { type Settled, settle } from '../review/settle';
import type { Schema } from '../schema/model';
import { schemaReference } from '../schema/reference';
import { approvalFor } from './approval';
import type { Dependencies } from './files';
import { Images } from './images';
import type { Learned } from './learning';
import { addressOf, type Destinations, linkedFile } from './links';
import { cutIntoParts, type Part, pinsOfParts } from './parts';
import { baseName, statOf } from './paths';
import { partsFolderOf } from './plan';
import { destinationsName, stampOf } from './records';
import { schemasOf } from './schemas';
import { inTurns } from './turns';
import type { Workspace } from './workspace';

/** A source, converted and not yet written. */
export interface Draft extends Stored {
  file: string;
  /** Where it is written if it is not split. */
  result: string;
  source: SourceDocument;
  calibration: Calibration;
  settled: Settled;
  approval?: Approval;
  /** One, unless the source is split. */
  pieces: Piece[];
  /** The files that it was made from. */
  used: Dependencies;
  /** Stands for the model, the decisions and the rules that it was made with. */
  stamp: string;
  /** The files that it links to, each with its result, or '' if it is no source. */
  linked: Map<string, string>;
  problems: Problem[];
}

export interface Piece extends Part {
  file: string;
  pins: Pins;
  conversion: Conversion;
  images: Images;
}

/** For a source that is converted again and again: the converter's history of each part, before and after its links are led to the other parts. */
export type Histories = object[];

/** To link into another source, that one has to be converted. `quick` does so only for a little text, and `none` never. */
export type Linking = 'exact' | 'quick' | 'none';

/** By source. It may outlive a model: `quick` linking makes do with what an older one found. */
export type KnownDestinations = Map<string, Found>;

/** Destinations, with what they were found from. */
interface Found extends Destinations, Pick<Draft, 'stamp' | 'result' | 'used'> {}

const QUICK_BYTES = 100_000;
const REMEMBERED_DESTINATIONS = 500;

const converters = new WeakMap<Learned, { schemas: readonly Schema[]; converter: Promise<Converter> }>();

export async function createDrafter(workspace: Workspace, learned: Learned, known: KnownDestinations): Promise<Drafter> {
  const schemas = schemasOf(workspace, learned.inferredDtd);
  let entry = converters.get(learned);
  if (entry?.schemas !== schemas) converters.set(learned, (entry = { schemas, converter: createConverter(learned.model, schemas) }));
  return new Drafter(workspace, learned, schemas, await entry.converter, known);
}

/** Converts sources with one model: applies their decisions, cuts them into parts, and leads their links and images to the results. */
export class Drafter {
  /** Where the examples keep links as they are, the converter never asks for one, and no other source needs converting. */
  private rewritesLinks = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly learned: Learned,
    readonly schemas: readonly Schema[],
    private readonly converter: Converter,
    private readonly known: KnownDestinations,
  ) {}

  /** `results` has the result of each source. */
  async draft(file: string, results: ReadonlyMap<string, string>, linking: Linking, histories?: Histories): Promise<Draft> {
    const { store, documents, settings } = this.workspace;
    const used: Dependencies = new Map();
    const stamp = stampOf(this.workspace, this.learned, file);
    const stored = store.load(file);
    const source = await documents.read(file, used);
    const settled = settle(source, stored.decisions, stored.rules);
    const parts = cutIntoParts(source, settings.split ?? 0);
    const pins = pinsOfParts(parts, settled);
    const result = results.get(file) as string;
    const fileOf = (part: Part) => (parts.length > 1 ? path.join(partsFolderOf(result), part.name + settings.extension) : result);

    const linked = new Map<string, string>();
    const problems = new Map<string, Problem>();
    const others = new Map<string, Found>();
    const wanted = new Set<string>();
    const linkAddress = (from: string, address: string): string => {
      const link = linkedFile(address, file);
      const target = link && results.get(link.file);
      if (link) linked.set(link.file, target ?? '');
      if (!link || !target) return address;
      this.rewritesLinks = true;
      const destinations = others.get(link.file);
      if (!destinations && (link.anchor || settings.split)) wanted.add(link.file);
      const resolved = addressOf(from, destinations ?? { start: target, anchors: new Map() }, link.anchor);
      if (destinations && !resolved.found) problems.set(address, missingAnchor(address, file));
      return destinations || !link.anchor ? resolved.address : `${resolved.address}#${link.anchor}`;
    };
    const convert = (own?: Destinations): Piece[] =>
      parts.map((part, index) => {
        const piece = fileOf(part);
        const { document, addresses } = withLinksToParts(part.document, piece, own);
        const images = new Images(document, file, piece, documents.boundsOf(file));
        const conversion = this.converter.convert(document, {
          name: parts.length > 1 ? part.name : baseName(file),
          pins: pins[index],
          history: histories && historyOf(histories, index, addresses.size > 0),
          imageAddress: (image) => images.addressOf(image),
          linkAddress: (address) => (addresses.has(address) ? address : linkAddress(piece, address)),
          schemaReference: (schema, root) => this.referenceTo(schema, root, piece),
        });
        return { ...part, file: piece, pins: pins[index], conversion, images };
      });
    const lookUp = async (files: Iterable<string>) => {
      const before = others.size;
      await this.findDestinations([...files].filter((other) => !others.has(other)), results, linking, others);
      return others.size > before;
    };

    if (this.rewritesLinks) await lookUp(sourcesLinkedBy(source, file, results, settings.split !== undefined));
    let pieces = convert();
    const own = destinationsOf(pieces);
    this.remember(file, { ...own, stamp, result, used: new Map(used) });
    if ((await lookUp(wanted)) || (parts.length > 1 && linksWithin(source))) pieces = convert(parts.length > 1 ? own : undefined);
    for (const [other, found] of others) {
      for (const [name, hash] of found.used) used.set(name, hash);
      used.set(store.fileOf(other), this.workspace.files.hash(store.fileOf(other)));
    }
    const approval = approvalFor(this.workspace, file, source, stored.decisions);
    const { calibration } = this.learned;
    return { ...stored, file, result, source, calibration, settled, approval, pieces, used, stamp, linked, problems: [...problems.values()] };
  }

  /** Decodes the source without holding up the thread, so that the next draft is quick. */
  async rehearse(file: string, histories: Histories, signal?: AbortSignal): Promise<void> {
    const { store, documents, settings } = this.workspace;
    const { decisions, rules } = store.load(file);
    const source = await documents.read(file);
    const parts = cutIntoParts(source, settings.split ?? 0);
    const pins = pinsOfParts(parts, settle(source, decisions, rules));
    const decoding = ({ document }: Part, index: number) => (onStage: () => void) =>
      this.converter.rehearse(document, { pins: pins[index], history: historyOf(histories, index, false), onStage });
    await inTurns(parts.map(decoding), signal);
  }

  /** An inferred DTD is in no file, so nothing refers to it. */
  referenceTo(schema: Schema, root: string, result: string): ReturnType<typeof schemaReference> {
    return this.learned.inferredDtd === undefined ? schemaReference(schema, root, result, this.learned.references) : { prolog: '' };
  }

  private async findDestinations(files: string[], results: ReadonlyMap<string, string>, linking: Linking, found: Map<string, Found>) {
    let budget = QUICK_BYTES;
    for (const file of linking === 'none' ? [] : files) {
      const known = linking === 'quick' ? this.known.get(file) : undefined;
      if (!known && linking === 'quick' && (budget -= statOf(file)?.size ?? 0) < 0) continue;
      found.set(file, known ?? (await this.currentDestinations(file, results)));
    }
  }

  /** They are kept on disk too, so that a source is converted for its links only once, whichever thread or run asks. */
  private async currentDestinations(file: string, results: ReadonlyMap<string, string>): Promise<Found> {
    const { cache, files } = this.workspace;
    const result = results.get(file) as string;
    const stamp = stampOf(this.workspace, this.learned, file);
    const isCurrent = (entry?: Found): entry is Found => entry?.stamp === stamp && entry.result === result && files.areUnchanged(entry.used);
    const remembered = this.known.get(file);
    if (isCurrent(remembered)) return remembered;
    const name = destinationsName(this.workspace, result);
    const cached = cache.get<Found>(name);
    if (isCurrent(cached)) return this.remember(file, cached);
    // A source that cannot be converted is reported in its own turn. Links to it lead to where its result will be.
    const unconverted = { start: result, anchors: new Map(), stamp, result, used: new Map([[file, files.hash(file)]]) };
    const made = await this.draft(file, results, 'none').then(({ pieces, used }) => ({ ...destinationsOf(pieces), stamp, result, used }), () => unconverted);
    cache.set(name, made);
    return this.remember(file, made);
  }

  private remember(file: string, found: Found): Found {
    this.known.delete(file);
    // A copy, since the name of an anchor may be a slice of the whole source, and would keep it in memory.
    this.known.set(file, structuredClone(found));
    if (this.known.size > REMEMBERED_DESTINATIONS) this.known.delete(this.known.keys().next().value as string);
    return found;
  }
}

function historyOf(histories: Histories, part: number, isRelinked: boolean): object {
  return (histories[2 * part + Number(isRelinked)] ??= {});
}

function destinationsOf(pieces: readonly Piece[]): Destinations {
  const anchors = pieces.flatMap(({ file, conversion }) => [...conversion.fragments].map(([name, fragment]) => [name, { file, fragment }] as const));
  return { start: pieces[0].file, anchors: new Map(anchors.reverse()) };
}

function sourcesLinkedBy(source: SourceDocument, file: string, results: ReadonlyMap<string, string>, isSplit: boolean): Set<string> {
  const addresses = new Set(source.leaves.flatMap(({ runs, furniture }) => (furniture ? [] : runs.flatMap(({ link }) => link ?? []))));
  const links = [...addresses].flatMap((address) => linkedFile(address, file) ?? []);
  return new Set(links.filter((link) => results.has(link.file) && (link.anchor || isSplit)).map((link) => link.file));
}

function linksWithin(source: SourceDocument): boolean {
  return source.leaves.some(({ runs }) => runs.some(({ link }) => link?.startsWith('#')));
}

/** A link to an anchor that the cut has put into another part becomes a link to that part's result. */
function withLinksToParts(part: SourceDocument, result: string, own?: Destinations): { document: SourceDocument; addresses: Set<string> } {
  const addresses = new Set<string>();
  if (!own) return { document: part, addresses };
  const leadsAway = (link?: string): link is string => link?.startsWith('#') === true && (own.anchors.get(link.slice(1))?.file ?? result) !== result;
  const leaves = part.leaves.map((leaf) => {
    if (!leaf.runs.some(({ link }) => leadsAway(link))) return leaf;
    const runs = leaf.runs.map((run) => {
      if (!leadsAway(run.link)) return run;
      const { address } = addressOf(result, own, run.link.slice(1));
      addresses.add(address);
      return { ...run, link: address };
    });
    return { ...leaf, runs };
  });
  return { document: addresses.size > 0 ? { ...part, leaves } : part, addresses };
}

function missingAnchor(address: string, file: string): Problem {
  const message = `The link "${address}" names a place that the other document lacks. It leads to that document's start.`;
  return { code: 'link-anchor-missing', severity: 'warning', message, file };
}
