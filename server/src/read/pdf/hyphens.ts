import type { Line } from './model';

/** What stands between two lines of a paragraph once they are one. */
type Joint = 'space' | 'nothing' | 'drop hyphen';

const WORD = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
const BROKEN = /([\p{L}\p{M}\p{N}‐-]*[\p{L}\p{M}])[-‐]$/u;
const REST = /^[\p{L}\p{M}]+/u;
/** First parts that keep their hyphen in English. */
const PREFIX = /^(self|well|non|cross|half|high|low|long|short|follow|third|so)$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u;

/** Tells the hyphen that breaks a word from the one that belongs to it, by how the document spells it elsewhere. */
export class Hyphenation {
  private readonly words = new Set<string>();
  private readonly recurring = new Set<string>();
  /** Some word of the document is certainly broken. Word processors break none unless asked to. */
  private readonly breaksWords: boolean;
  /** None is, and so few of its many lines end in a hyphen that each belongs to its word. */
  private readonly keepsWords: boolean;

  constructor(paragraphs: Line[][]) {
    const breaks: string[] = [];
    for (const lines of paragraphs) {
      let head: string | undefined;
      for (const { text } of lines) {
        const words: string[] = text.toLowerCase().match(WORD) ?? [];
        if (head && words.length > 0) breaks.push(head + words.shift());
        head = /\p{L}[-‐]$/u.test(text) ? words.pop() : undefined;
        for (const word of words) (this.words.has(word) ? this.recurring : this.words).add(word);
      }
    }
    this.breaksWords = breaks.some((word) => this.words.has(word));
    const lineEnds = paragraphs.reduce((count, lines) => count + lines.length - 1, 0);
    this.keepsWords = !this.breaksWords && breaks.length < 0.03 * lineEnds;
  }

  jointOf({ text: before }: Line, { text: after }: Line): Joint {
    if (before.endsWith('\u00ad')) return 'drop hyphen';
    const lastWord = before.slice(before.lastIndexOf(' ') + 1);
    if (/:\/\/|^www\.|^https?:$|^\/.*\/$/.test(lastWord)) return this.continuesAddress(lastWord, after) ? 'nothing' : 'space';
    const head = BROKEN.exec(lastWord)?.[1];
    const rest = REST.exec(after)?.[0];
    if (head && rest) return this.jointOfWord(head, rest, after);
    return /\S[-‐–—/]$/.test(before) || (UNSPACED.test(before.slice(-1)) && UNSPACED.test(after[0])) ? 'nothing' : 'space';
  }

  private continuesAddress(address: string, after: string): boolean {
    const [next] = after.split(' ');
    if (/^(https?:|www\.)/.test(next) && !address.endsWith('//')) return false;
    if (address.endsWith('/')) return !/^\p{L}+[.,;:)]*$/u.test(next) || (address.includes('://') && !this.recurring.has(next.toLowerCase()));
    return /[-_=&?:~#]$/.test(address) || (address.endsWith('.') && /^[a-z\d]/.test(next)) || /^[./]\w/.test(next);
  }

  private jointOfWord(writtenHead: string, writtenRest: string, after: string): Joint {
    const [whole, rest] = [writtenHead.toLowerCase(), writtenRest.toLowerCase()];
    const head = whole.replace(/.*[-‐]/, '');
    if (this.words.has(`${whole}-${rest}`)) return 'nothing';
    if (this.words.has(whole + rest) || this.words.has(head + rest)) return 'drop hyphen';
    // As in "pre- and postoperative".
    if (/^(and|or|und|oder) /.test(after)) return 'space';
    const changesCase = /^\p{Lu}/u.test(writtenRest) !== /\p{Lu}$/u.test(writtenHead);
    if (this.keepsWords || changesCase || head.length < 2 || /\d/.test(head) || PREFIX.test(head)) return 'nothing';
    const known = [head, rest].filter((part) => part.length > 3 && this.words.has(part)).length;
    const isInCompound = head !== whole && (this.words.has(head) || after[rest.length] === '-');
    return isInCompound || known >= (this.breaksWords ? 2 : 1) ? 'nothing' : 'drop hyphen';
  }
}
