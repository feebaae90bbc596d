import { strToU8, zipSync } from 'fflate';

/** Each part is the markup inside its root element. */
export interface DocxParts {
  /** Added to Normal, Title, Heading1 to Heading4, Code, Quote and Caption. */
  styles?: string;
  /** By default, list 1 has bullets and list 2 has numbers. */
  numbering?: string;
  footnotes?: string;
  endnotes?: string;
  comments?: string;
  header?: string;
  /** By part (`document`, `footnotes`), then by id. A target that is among `files` is a picture if it lies in `media/`, else an embedded document. */
  relationships?: Record<string, Record<string, string>>;
  /** By path below `word/`. */
  files?: Record<string, string | Uint8Array>;
  strict?: boolean;
}

/** A Word file whose body is the given markup. */
export function makeDocx(body: string, parts: DocxParts = {}): Uint8Array {
  const base = parts.strict ? 'http://purl.oclc.org/ooxml' : 'http://schemas.openxmlformats.org';
  const year = parts.strict ? '' : '/2006';
  const relation = `${base}/officeDocument${year}/relationships`;
  const namespaces = Object.entries({
    w: `${base}/wordprocessingml${year}/main`,
    r: relation,
    m: `${base}/officeDocument${year}/math`,
    a: `${base}/drawingml${year}/main`,
    c: `${base}/drawingml${year}/chart`,
    dgm: `${base}/drawingml${year}/diagram`,
    wp: `${base}/drawingml${year}/wordprocessingDrawing`,
    mc: 'http://schemas.openxmlformats.org/markup-compatibility/2006',
    wps: 'http://schemas.microsoft.com/office/word/2010/wordprocessingShape',
    v: 'urn:schemas-microsoft-com:vml',
  }).map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`).join(' ');
  const { footnotes, endnotes, comments, header, numbering = LISTS } = parts;
  const contents = { document: `<w:body>${body}</w:body>`, styles: STYLES + (parts.styles ?? ''), numbering, footnotes, endnotes, comments, header };
  const names = Object.keys(contents).filter((name) => contents[name] !== undefined);
  const files: Record<string, string | Uint8Array> = {};
  for (const name of names) {
    const root = name === 'header' ? 'w:hdr' : `w:${name}`;
    files[`word/${name}.xml`] = `<?xml version="1.0" encoding="UTF-8"?><${root} ${namespaces}>${contents[name]}</${root}>`;
    const own = name === 'document' ? names.slice(1).map((part) => relationship(part, `${relation}/${part}`, `${part}.xml`)) : [];
    const given = Object.entries(parts.relationships?.[name] ?? {}).map(([id, target]) =>
      parts.files?.[target] ? relationship(id, `${relation}/${target.startsWith('media/') ? 'image' : 'aFChunk'}`, target) : relationship(id, `${relation}/hyperlink`, target, true));
    files[`word/_rels/${name}.xml.rels`] = relationships([...own, ...given]);
  }
  for (const [path, content] of Object.entries(parts.files ?? {})) files[`word/${path}`] = content;
  files['_rels/.rels'] = relationships([relationship('main', `${relation}/officeDocument`, 'word/document.xml')]);
  files['[Content_Types].xml'] = contentTypes(names);
  const entries = Object.entries(files).map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content]);
  return zipSync(Object.fromEntries(entries), { mtime: '2020-01-01' });
}

/** Content that does not begin with a tag is the text of one run. */
export function paragraph(content: string, properties = ''): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<w:') || /^<mc?:/.test(content) ? content : run(content)}</w:p>`;
}

export function run(text: string, properties = ''): string {
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escape(text)}</w:t></w:r>`;
}

export const styled = (style: string, content: string) => paragraph(content, `<w:pStyle w:val="${style}"/>`);
export const heading = (level: number, content: string) => styled(`Heading${level}`, content);
export const numbered = (list: number, level = 0) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
export const item = (content: string, list = 1, level = 0) => paragraph(content, numbered(list, level));

export function field(code: string, result = ''): string {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  return `${mark('begin')}<w:r><w:instrText>${escape(code)}</w:instrText></w:r>${result && mark('separate') + result}${mark('end')}`;
}

export const table = (...rows: string[]) => `<w:tbl>${rows.join('')}</w:tbl>`;

/** A cell that does not begin with a tag is its text. */
export function row(cells: string[], properties = ''): string {
  return `<w:tr><w:trPr>${properties}</w:trPr>${cells.map((text) => (text.startsWith('<w:') ? text : cell(text))).join('')}</w:tr>`;
}

export function cell(content: string, properties = ''): string {
  return `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith('<w:') ? content : paragraph(content)}</w:tc>`;
}

export function style(id: string, name: string, content = '', type = 'paragraph'): string {
  return `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${content}</w:style>`;
}

/** A list definition with one `[format, text]` per level, and the list of the same id that uses it. */
export function list(id: number, ...levels: [string, string][]): string {
  const definitions = levels.map(([format, text], level) =>
    `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/>` +
    `<w:pPr><w:ind w:left="${720 * (level + 1)}" w:hanging="360"/></w:pPr></w:lvl>`);
  return `<w:abstractNum w:abstractNumId="${id}">${definitions.join('')}</w:abstractNum>` +
    `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
}

export const LISTS = list(1, ['bullet', '•'], ['bullet', '◦']) + list(2, ['decimal', '%1.'], ['lowerLetter', '%2)'], ['lowerRoman', '%3.']);

const STYLES = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri"/><w:sz w:val="22"/></w:rPr></w:rPrDefault></w:docDefaults>',
  '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>',
  style('Title', 'Title', '<w:rPr><w:sz w:val="56"/></w:rPr>'),
  ...[1, 2, 3, 4].map((level) => style(`Heading${level}`, `heading ${level}`,
    `<w:pPr><w:outlineLvl w:val="${level - 1}"/></w:pPr><w:rPr><w:b/><w:sz w:val="${40 - 4 * level}"/></w:rPr>`)),
  style('Code', 'HTML Preformatted', '<w:rPr><w:rFonts w:ascii="Courier New"/></w:rPr>'),
  style('Quote', 'Quote', '<w:rPr><w:i/></w:rPr>'),
  style('Caption', 'caption', '<w:rPr><w:i/></w:rPr>'),
].join('');

function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

function relationship(id: string, type: string, target: string, external = false): string {
  return `<Relationship Id="${id}" Type="${type}" Target="${escape(target)}"${external ? ' TargetMode="External"' : ''}/>`;
}

function relationships(all: string[]): string {
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all.join('')}</Relationships>`;
}

function contentTypes(names: string[]): string {
  const type = (name: string) => `application/vnd.openxmlformats-officedocument.wordprocessingml.${name === 'document' ? 'document.main' : name}+xml`;
  return '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">' +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `${names.map((name) => `<Override PartName="/word/${name}.xml" ContentType="${type(name)}"/>`).join('')}</Types>`;
}
