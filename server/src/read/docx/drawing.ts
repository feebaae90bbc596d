import type { Image } from '../../document/source';
import { childElements, type XmlElement } from '../../document/xml';
import type { Format } from '../builder';
import { plainParagraph, wordsOf, wrap, type Content } from './content';
import { child, chosenBranch, descendants, points } from './markup';
import type { WordFile } from './word-file';

const EMU_PER_PIXEL = 9525;
const SHAPE = /^(wps:wsp|v:(line|polyline|curve|arc|oval|rect|roundrect))$/;

/** What the elements around a picture say about it. */
interface Frame extends Pick<Image, 'alt' | 'width' | 'height'> {
  link?: string;
  floating?: boolean;
}

/** Adds the pictures and text boxes of a DrawingML or VML object to a paragraph's content, and reports what cannot be kept. */
export function readDrawing(drawing: XmlElement, format: Format, content: Content, word: WordFile, part: string): void {
  const relationship = (id: string | undefined) => (id ? word.parts.relationships(part).get(id) : undefined);

  const addImage = (id: string | undefined, { link = format.link, floating, ...described }: Frame) => {
    const source = relationship(id);
    const data = source && !source.external ? word.parts.image(source.target) : undefined;
    if (!source || !(source.external || data)) {
      word.omit(described.alt ?? '', 'description of a missing picture');
      return word.warn('missing-image', 'A picture is missing from the Word file. Insert it again in Word.');
    }
    const object: Image = { kind: 'image', address: data ? word.imageName(source.target) : source.target, ...described, ...(data && { data }) };
    (floating ? content.floats : content.pieces).push({ kind: 'object', object, format: { ...format, link } });
  };

  const addTextBox = (texts: string[]) => content.textBoxes.push(wrap('w:txbxContent', texts.map(plainParagraph)));

  const visit = (element: XmlElement | undefined, outer: Frame): void => {
    if (!element) return;
    const { name, attributes } = element;
    let frame = outer;
    if (SHAPE.test(name) && !attributes['o:hr']) content.shapes++;
    switch (name) {
      case 'mc:AlternateContent':
        return visit(chosenBranch(element), frame);
      case 'w:txbxContent':
        return void content.textBoxes.push(element);
      case 'a:txBody':
        return void addTextBox(descendants(element, 'a:p').map(wordsOf));
      case 'v:textpath':
        return void (attributes.string && addTextBox([attributes.string]));
      case 'a:blip':
        return addImage(attributes['r:embed'] || attributes['r:link'], frame);
      case 'v:imagedata': {
        // Word writes an imagedata without a picture into many plain shapes.
        const id = attributes['r:id'] || attributes['r:href'] || attributes['o:relid'];
        return id ? addImage(id, frame) : undefined;
      }
      case 'dgm:relIds':
        addTextBox(descendants(word.parts.xml(relationship(attributes['r:dm'])?.target), 'a:p').map(wordsOf));
        return word.warn('drawing-not-kept', 'Only the text of a SmartArt graphic is kept. To keep its look, save it as a picture in Word.');
      case 'c:chart':
      case 'cx:chart':
        word.omit(`${frame.alt ?? ''} ${wordsOf(word.parts.xml(relationship(attributes['r:id'])?.target))}`, 'chart');
        return word.warn('drawing-not-kept', 'A chart is left out. To keep it, save it as a picture in Word and insert that.');
      case 'o:OLEObject':
        return word.warn('embedded-object', `Only the picture of an embedded object (${attributes.ProgID ?? 'of unknown kind'}) is kept.`);
      case 'wp:inline':
      case 'wp:anchor': {
        const link = relationship(child(child(element, 'wp:docPr'), 'a:hlinkClick')?.attributes['r:id'])?.target;
        frame = { ...drawingFrame(element), link };
        break;
      }
      default:
        if (attributes['o:hr']) return void (content.rule = true);
        if (name.startsWith('v:') && attributes.style) frame = shapeFrame(attributes, outer);
    }
    for (const inner of childElements(element)) visit(inner, frame);
  };
  visit(drawing, {});
}

function drawingFrame(element: XmlElement): Frame {
  const { descr, title } = child(element, 'wp:docPr')?.attributes ?? {};
  const { cx, cy } = child(element, 'wp:extent')?.attributes ?? {};
  return { floating: element.name === 'wp:anchor', ...describe(descr || title, Number(cx) / EMU_PER_PIXEL, Number(cy) / EMU_PER_PIXEL) };
}

function shapeFrame({ style, alt }: Record<string, string>, outer: Frame): Frame {
  const pixels = (side: string) => ((points(new RegExp(`(?:^|;)\\s*${side}:([\\d.]+[a-z]{2})`).exec(style)?.[1], 4 / 3) ?? 0) * 4) / 3;
  return { floating: outer.floating || /position:\s*absolute/.test(style), ...describe(alt, pixels('width'), pixels('height')) };
}

function describe(alt: string | undefined, width: number, height: number): Frame {
  return { ...(alt && { alt }), ...(width > 0 && height > 0 && { width: String(Math.round(width)), height: String(Math.round(height)) }) };
}
