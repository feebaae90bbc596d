/** Something on a page of 612 by 792 points. `y` counts down from the top. */
export type Mark = Text | { rule: [x1: number, y1: number, x2: number, y2: number] } | Picture | Link | { operators: string };

export interface Text {
  /** In Windows-1252. `ﬁ`, `ﬂ`, `ˇ` and the first three Hebrew letters can be written too. */
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  /** 10 by default. */
  size?: number;
  font?: (typeof FONTS)[number];
  /** The text's own element in the structure tree of a tagged file. Neighbours with one `element` number share it. */
  role?: string;
  element?: number;
}

interface Picture {
  image: [x: number, y: number, width: number, height: number];
}

interface Link {
  /** An address, or the number of a page. */
  link: string | number;
  area: [x: number, y: number, width: number, height: number];
}

export interface PdfOptions {
  /** Bookmarks of the first level, each with those below it. All point to the first page. */
  outline?: Record<string, string[]>;
  /** Makes a file that asks for a password. */
  encrypted?: boolean;
  /** Stands for the content of each page. */
  deflated?: Uint8Array;
}

/** Lines of text, one under the other. */
export function lines(x: number, y: number, texts: string[], look: Partial<Text> = {}): Text[] {
  return texts.map((text, index) => ({ text, x, y: y + index * 1.2 * (look.size ?? 10), ...look }));
}

export function makePdf(pages: Mark[][], options: PdfOptions = {}): Uint8Array {
  const objects = ['', '', ''];
  const add = (object: string) => `${objects.push(object)} 0 R`;
  const stream = (entries: string, data: string) => add(`<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`);
  const encoding = '<< /BaseEncoding /WinAnsiEncoding /Differences [1 /fi /fl /caron /afii57664 /afii57665 /afii57666] >>';
  const fonts = FONTS.map((font) => `/${font} ${add(`<< /Type /Font /Subtype /Type1 /BaseFont /${font} /Encoding ${encoding} >>`)}`);
  const image = stream('/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceRGB /BitsPerComponent 8', 'Az0'.repeat(4));
  const resources = add(`<< /Font << ${fonts.join(' ')} >> /XObject << /Picture ${image} >> >>`);
  const elements: string[] = [];
  const parents: string[] = [];
  const pageReferences = pages.map((marks, index) => {
    const { deflated } = options;
    const content = deflated ? stream('/Filter /FlateDecode', Buffer.from(deflated).toString('latin1')) : stream('', marks.map(draw).join('\n'));
    const links = marks.filter((mark) => 'link' in mark).map(({ link, area: [x, y, width, height] }) =>
      add(`<< /Subtype /Link /Rect [${x} ${792 - y - height} ${x + width} ${792 - y}] ${target(link)} >>`));
    const page = add(`<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${resources} /Contents ${content} ` +
      `/Annots [${links.join(' ')}] /StructParents ${index} >>`);
    const owners = marks.map(() => 'null');
    const tagged = marks.flatMap((mark, id) => ('text' in mark && mark.role ? [{ id, role: mark.role, key: mark.element ?? -1 - id }] : []));
    for (const key of new Set(tagged.map((mark) => mark.key))) {
      const own = tagged.filter((mark) => mark.key === key);
      elements.push(add(`<< /Type /StructElem /S /${own[0].role} /P 3 0 R /Pg ${page} /K [${own.map(({ id }) => id).join(' ')}] >>`));
      for (const { id } of own) owners[id] = elements[elements.length - 1];
    }
    parents.push(`${index} [${owners.join(' ')}]`);
    return page;
  });
  const bookmarks = (entries: [string, string[]][]): string => entries.reduceRight((next, [title, below]) => {
    const first = bookmarks(below.map((child) => [child, []]));
    return add(`<< /Title ${string(title)} /Dest [${pageReferences[0]} /Fit] ${next && `/Next ${next}`} ${first && `/First ${first}`} >>`);
  }, '');
  const outline = options.outline ? `/Outlines << /First ${bookmarks(Object.entries(options.outline))} >>` : '';
  objects[0] = `<< /Type /Catalog /Pages 2 0 R ${outline} ${elements.length ? '/MarkInfo << /Marked true >> /StructTreeRoot 3 0 R' : ''} >>`;
  objects[1] = `<< /Type /Pages /Count ${pages.length} /Kids [${pageReferences.join(' ')}] >>`;
  objects[2] = `<< /Type /StructTreeRoot /K [${elements.join(' ')}] /ParentTree << /Nums [${parents.join(' ')}] >> >>`;
  const key = `<${'ab'.repeat(32)}>`;
  const lock = options.encrypted ? `/ID [${key} ${key}] /Encrypt ${add(`<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`)}` : '';
  return assemble(objects, lock);
}

const FONTS = ['Times-Roman', 'Times-Bold', 'Times-Italic', 'Helvetica', 'Helvetica-Bold', 'Courier'] as const;
const CODES = { ﬁ: '\x01', ﬂ: '\x02', ˇ: '\x03', א: '\x04', ב: '\x05', ג: '\x06', '•': '\x95', '–': '\x96', '—': '\x97', '’': '\x92', '“': '\x93', '”': '\x94' };

function target(link: string | number): string {
  return typeof link === 'number' ? `/Dest [${link - 1} /Fit]` : `/A << /S /URI /URI ${string(link)} >>`;
}

function draw(mark: Mark, id: number): string {
  if ('link' in mark) return '';
  if ('operators' in mark) return mark.operators;
  if ('rule' in mark) return `${mark.rule[0]} ${792 - mark.rule[1]} m ${mark.rule[2]} ${792 - mark.rule[3]} l S`;
  if ('image' in mark) {
    const [x, y, width, height] = mark.image;
    return `q ${width} 0 0 ${height} ${x} ${792 - y - height} cm /Picture Do Q`;
  }
  const text = `BT /${mark.font ?? 'Times-Roman'} ${mark.size ?? 10} Tf ${mark.x} ${792 - mark.y} Td ${string(mark.text)} Tj ET`;
  return mark.role ? `/${mark.role} << /MCID ${id} >> BDC ${text} EMC` : text;
}

function string(text: string): string {
  return `(${[...text.replace(/[\\()]/g, '\\$&')].map((character) => CODES[character] ?? character).join('')})`;
}

function assemble(objects: string[], trailer: string): Uint8Array {
  let file = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  file += `${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return new Uint8Array(Buffer.from(file, 'latin1'));
}
