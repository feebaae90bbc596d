import type { XmlElement } from '../../document/xml';
import { fromSymbolFont } from '../symbol-font';
import { child, children, integer, isOn } from './markup';

/** What a field's code means for us (17.16.5). Of any other field, only the result matters. */
export interface FieldMeaning {
  link?: string;
  /** The result is a table of contents or an index. */
  generated?: boolean;
  indexLevels?: string[];
  /** What the field shows, for the kinds that store no result. */
  text?: string;
}

/** `form` is the `w:ffData` of a form field. */
export function interpretField(code: string, form?: XmlElement): FieldMeaning {
  const [kind = '', ...words] = code.match(/"(?:\\.|[^"\\])*"|\\\S|[^\s"]+/g) ?? [];
  const option = (name: string) => (words.includes(name) ? unquote(words[words.indexOf(name) + 1]) : '');
  const subject = words.find((word, index) => word[0] !== '\\' && !/^\\[lot*]$/.test(words[index - 1] ?? ''));
  switch (kind.toUpperCase()) {
    case 'HYPERLINK':
      return { link: linkTo(unquote(subject), option('\\l')) };
    case 'REF':
    case 'PAGEREF':
    case 'NOTEREF':
      return { link: linkTo('', unquote(subject)) };
    case 'TOC':
    case 'INDEX':
    case 'TOA':
      return { generated: true };
    case 'XE':
      return { indexLevels: (subject ?? '').split(/(?<!\\):/).map((level) => unquote(level).trim()).filter(Boolean) };
    case 'SYMBOL': {
      const character = Number(subject);
      return character > 0 && character <= 0xffff ? { text: fromSymbolFont(String.fromCharCode(character), option('\\f').toLowerCase()) } : {};
    }
    case 'MACROBUTTON':
    case 'GOTOBUTTON':
      return { text: code.replace(/^\s*\S+\s+\S+\s*/, '').trim() };
    case 'EQ':
      return { text: code.replace(/^\s*EQ|\\[a-z]+\d*/gi, '').trim() };
    case 'FORMCHECKBOX': {
      const box = child(form, 'w:checkBox');
      return { text: isOn(child(box, 'w:checked') ?? child(box, 'w:default')) ? '☒' : '☐' };
    }
    case 'FORMDROPDOWN': {
      const list = child(form, 'w:ddList');
      return { text: children(list, 'w:listEntry')[integer(list, 'w:result') ?? integer(list, 'w:default') ?? 0]?.attributes['w:val'] };
    }
    default:
      return {};
  }
}

export function linkTo(address = '', bookmark = ''): string | undefined {
  return (bookmark ? `${address.split('#')[0]}#${bookmark}` : address) || undefined;
}

function unquote(word = ''): string {
  return word.replace(/^"|(?<!\\)"$/g, '').replace(/\\([\\":])/g, '$1');
}
