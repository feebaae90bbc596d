import type { Line } from './model';

/** What stands between two lines of a paragraph once they are one. */
export type Joint = 'space' | 'nothing' | 'drop hyphen';

const WORD = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
const BROKEN = /([\p{L}\p{M}\p{N}‐-]*[\p{L}\p{M}])[-‐]$/u;
const REST = /^[\p{L}\p{M}]+/u;
/** First parts that keep their hyphen in English. */
const PREFIX = /^(self|well|non|cross|half|high|low|long|short|follow|third|so)$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u;

/** Tells the hyphen that breaks a word from the one that belongs to it, by how the document spells it elsewhere. */
export class Hyphenation {
  private readonly words = new Set<string>();
  /** Some word of the document is certainly broken. Word processors break none unless asked to. */
  private readonly breaksWords: boolean;

  constructor(paragraphs: Line[][]) {
    const breaks: string[] = [];
    for (const lines of paragraphs) {
      let head: string | undefined;
      for (const { text } of lines) {
        const words: string[] = text.toLowerCase().match(WORD) ?? [];
        if (head && words.length > 0) breaks.push(head + words.shift());
        head = /\p{L}[-‐]$/u.test(text) ? words.pop() : undefined;
        for (const word of words) this.words.add(word);
      }
    }
    this.breaksWords = breaks.some((word) => this.words.has(word));
  }

  jointOf({ text: before }: Line, { text: after }: Line): Joint {
    if (before.endsWith('\u00ad')) return 'drop hyphen';
    const lastWord = before.slice(before.lastIndexOf(' ') + 1);
    const isAddress = /:\/\/|^www\./.test(lastWord) || /^https?:$/.test(lastWord);
    if (isAddress) return /[-/_=&?:~#]$/.test(before) && !/^\p{Lu}\p{Ll}+ /u.test(after) || (before.endsWith('.') && /^[a-z\d]/.test(after)) || /^[./]\w/.test(after) ? 'nothing' : 'space';
    const head = BROKEN.exec(lastWord)?.[1];
    const rest = REST.exec(after)?.[0];
    if (head && rest) return this.jointOfWord(head, rest, after);
    return /\S[-‐–—/]$/.test(before) || (UNSPACED.test(before.slice(-1)) && UNSPACED.test(after[0])) ? 'nothing' : 'space';
  }

  private jointOfWord(writtenHead: string, writtenRest: string, after: string): Joint {
    const [whole, rest] = [writtenHead.toLowerCase(), writtenRest.toLowerCase()];
    const head = whole.replace(/.*[-‐]/, '');
    if (this.words.has(`${whole}-${rest}`)) return 'nothing';
    if (this.words.has(whole + rest) || this.words.has(head + rest)) return 'drop hyphen';
    // As in "pre- and postoperative".
    if (/^(and|or|und|oder) /.test(after)) return 'space';
    const changesCase = /^\p{Lu}/u.test(writtenRest) !== /\p{Lu}$/u.test(writtenHead);
    if (changesCase || head.length < 2 || /\d/.test(head) || PREFIX.test(head)) return 'nothing';
    const known = [head, rest].filter((part) => part.length > 3 && this.words.has(part)).length;
    const isInCompound = head !== whole && (this.words.has(head) || after[rest.length] === '-');
    return isInCompound || known >= (this.breaksWords ? 2 : 1) ? 'nothing' : 'drop hyphen';
  }
}
