import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { openMigration } from '../../server/src/migration/migration';
import type { FileReport } from '../../server/src/migration/report';

export const GUIDE_DTD = `<!ELEMENT book (title, guide+)>
<!ELEMENT guide (title, (para | note | image)*, section*)>
<!ATTLIST guide id ID #IMPLIED>
<!ELEMENT section (title, (para | note | image)*)>
<!ATTLIST section id ID #IMPLIED>
<!ELEMENT title (#PCDATA)>
<!ELEMENT para (#PCDATA | link)*>
<!ELEMENT note (#PCDATA)>
<!ELEMENT link (#PCDATA)>
<!ATTLIST link href CDATA #REQUIRED>
<!ELEMENT image EMPTY>
<!ATTLIST image src CDATA #REQUIRED>
`;

const FOOTER = '<div class="footer">Printed copies are not controlled.</div>';

export const page = (title: string, body = '<p>Keep the door shut.</p>') => `<html><body>\n<h1>${title}</h1>\n${body}\n${FOOTER}\n</body></html>\n`;

const TOPICS = [
  ['Valves', 'Open each valve slowly.', 'Gloves are needed.', 'Seats', 'Lap the seat until it shines.'],
  ['Pumps', 'Prime the casing before starting.', 'Never run it dry.', 'Bearings', 'Grease them every month.'],
  ['Fans', 'Listen for a rattle at full speed.', 'Mind the blades.', 'Belts', 'Replace cracked ones as a set.'],
];

/** Three example pairs, in which a footer is dropped. */
export const EXAMPLES = Object.fromEntries(
  TOPICS.flatMap(([title, lead, note, section, text]) => {
    const id = section.toLowerCase();
    const html = `<p>${lead}</p><p class="note">${note}</p><h2 id="${id}">${section}</h2><p>${text} See <a href="${id}.html">the list</a>.</p><img src="${id}.png">`;
    const xml = `<!DOCTYPE guide SYSTEM "../guide.dtd">
<guide><title>${title}</title><para>${lead}</para><note>${note}</note>
<section id="${id}"><title>${section}</title><para>${text} See <link href="${id}.xml">the list</link>.</para><image src="${id}.png"/></section></guide>`;
    return [[`examples/${title.toLowerCase()}.html`, page(title, html)], [`examples/${title.toLowerCase()}.xml`, xml]];
  }),
);

export const config = (settings = {}) => JSON.stringify({ version: 1, schemas: ['guide.dtd'], sources: ['legacy'], ...settings }, null, 2);

/** A scratch folder that goes when the test ends. Its name has what breaks careless handling of paths. */
export class Folder {
  /** Holds the folder, and so lies outside the migration. */
  readonly outer = realpathSync(mkdtempSync(path.join(tmpdir(), 'uptag-')));
  readonly root = path.join(this.outer, 'Größe & co #1 50%');

  /** A file whose content is undefined is left out. */
  constructor(files: Record<string, string | Uint8Array | undefined>) {
    onTestFinished(() => rmSync(this.outer, { recursive: true, force: true }));
    mkdirSync(this.root);
    for (const [name, content] of Object.entries(files)) if (content !== undefined) this.write(name, content);
  }

  path(name: string) {
    return path.join(this.root, name);
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  read(name: string) {
    return readFileSync(this.path(name), 'utf8');
  }

  edit(name: string, from: string | RegExp, to: string) {
    const before = this.read(name);
    if (before.replace(from, to) === before) throw new Error(`${name} lacks ${from}:\n${before}`);
    this.write(name, before.replace(from, to));
  }

  remove(name: string) {
    rmSync(this.path(name), { recursive: true });
  }

  /** The files below a folder, hidden ones too. */
  list(name: string) {
    if (!existsSync(this.path(name))) return [];
    const entries = readdirSync(this.path(name), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    return entries.map((entry) => path.relative(this.path(name), path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/')).sort();
  }

  contents(name: string) {
    return Object.fromEntries(this.list(name).map((file) => [file, this.read(`${name}/${file}`)]));
  }

  open(options = {}) {
    const migration = openMigration({ folder: this.root, ...options });
    onTestFinished(() => migration.close());
    return migration;
  }

  /** Converts everything as a new run would, and gives the reports by the sources' names. */
  async convert(options = {}, overrides = {}) {
    const reports: Record<string, FileReport> = {};
    const onReport = (report) => (reports[path.basename(report.source)] = report);
    await this.open({ overrides }).convertAll({ ...options, onReport });
    return reports;
  }
}

/** A migration with a small schema and its examples, and these further files. */
export function migrationFolder(files: Record<string, string | Uint8Array | undefined> = {}) {
  return new Folder({ 'uptag.json': config(), 'guide.dtd': GUIDE_DTD, ...EXAMPLES, ...files });
}
