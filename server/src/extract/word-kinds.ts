import { type English, loadEnglish } from './english';
import { GAZETTEERS, STATE_CODES } from './gazetteers';

/** What can be said of a token without its neighbours. */
export interface WordFacts {
  /** In lower case, without accents, full stops and the signs around it. Digits are zeros. */
  core: string;
  /** `Xx` for Smith, `X.` for J., `0-0,` for 12-19, */
  shape: string;
  /** The signs before and after it. */
  opening: string;
  closing: string;
  /** The patterns that it matches, the most telling first, then the gazetteers that hold it. */
  kinds: string[];
  letterCase: 'lower' | 'capital' | 'upper' | 'digit' | 'sign';
  /** Its letter case, and whether it is an initial or a word that the dictionary lacks, as most names are. */
  gist: string;
}

const PATTERNS: [kind: string, pattern: RegExp][] = [
  ['email', /@/],
  ['url', /:\/\/|^\W*www\.|^[^@]*\.(html?|edu|com|org|gov)\b[^@]*$|\/~/i],
  ['path', /^\W*[\w~.-]+\/[\w~.-]+\/|^~/],
  ['doi', /\b10\.\d{4,}\//],
  ['year', /^\W*(1[89]|20)\d\d[a-z]?\W*$/],
  ['shortYear', /['’`]\d\d\W*$|^\W*[A-Z]{3,}-?\d\d\W*$/],
  ['numericDate', /^\W*(\d\d?[/.]\d\d?[/.]\d{2,4}|\d{4}-\d\d-\d\d)\W*$/],
  ['postcode', /^([A-Z]{1,2}-)?\d{5}(-\d{4})?\W*$|^[A-Z]{1,2}-\d{4}\W*$|^([A-Z]{1,2}\d\d?[A-Z]?|\d[A-Z]{2}|[A-Z]\d[A-Z]|\d[A-Z]\d)\W*$/],
  ['phoneNumber', /^\W*\+\d|^\(\d{3}\)|\d{3}[-.]\d{3}[-.]\d{4}|^\d{3}-\d{4}\W*$/],
  ['range', /^\W*(pp?\.)?\d+[-–]+\d+\W*$/],
  ['volumeAndIssue', /\d\(\d+([-–/]\d+)?\)/],
  ['ordinal', /^\W*(\d+(st|nd|rd|th)|first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen)th)\W*$/i],
  ['initial', /^\W?(\p{Lu}\.-?){1,3}\W*$|^\p{Lu}\W?$/u],
  ['code', /^(?=.*\d)(?=.*[A-Z]).*[-/]/],
  ['number', /^\W*\d+\W*$/],
  ['footnoteMark', /^[*∗†‡§¶⋆?]+$/],
  ['acronym', /^\W*\p{Lu}{2,6}\W*$/u],
];

/** Longer tokens are judged by their start, which also bounds the time that the patterns take. */
const MAX_LENGTH = 80;
const MAX_REMEMBERED = 100_000;

export type Examiner = (token: string) => WordFacts;

let examiner: Promise<Examiner> | undefined;

export function loadExaminer(): Promise<Examiner> {
  return (examiner ??= loadEnglish().then((english) => {
    const lists = new Map<string, string[]>();
    for (const [kind, words] of Object.entries({ ...GAZETTEERS, stateCode: STATE_CODES })) {
      for (const word of words.split(/\s+/)) lists.set(word, [...(lists.get(word) ?? []), kind]);
    }
    const remembered = new Map<string, WordFacts>();
    return (token) => {
      let facts = remembered.get(token);
      if (!facts) {
        if (remembered.size === MAX_REMEMBERED) remembered.clear();
        remembered.set(token, (facts = examine(token.slice(0, MAX_LENGTH), lists, english)));
      }
      return facts;
    };
  }));
}

export function isAddress({ kinds }: WordFacts): boolean {
  return kinds.includes('email') || kinds.includes('url');
}

function examine(token: string, lists: Map<string, string[]>, english: English): WordFacts {
  const [, opening, inner, closing] = /^([^\p{L}\p{N}]*)(.*?)([^\p{L}\p{N}\p{M}]*)$/su.exec(token) as RegExpExecArray;
  const plain = inner.normalize('NFKD').replace(/[\p{M}.]/gu, '');
  const core = plain.toLowerCase().replace(/\d/g, '0') || token;
  const shape = token.replace(/\p{Lu}+/gu, 'X').replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'x').replace(/\d+/g, '0').slice(0, 8);
  const patterns = PATTERNS.filter(([, pattern]) => pattern.test(token)).map(([kind]) => kind);
  // A label may run into its text, as in "Abstract—We" or "Email:ann@example.org".
  const label = /^\p{L}+(?=[:|—–])/u.exec(core)?.[0];
  const listed = [...(lists.get(label ?? core) ?? []), ...(plain === core ? [] : (lists.get(plain) ?? []))];
  const letterCase = letterCaseOf(inner);
  const isWord = core.length > 1 && /^[\p{L}'’-]+$/u.test(core);
  const isEnglish = isWord && core.split('-').every(english.knows);
  const gist = isWord && !isEnglish ? `${letterCase} name` : patterns.includes('initial') ? 'initial' : letterCase;
  return { core, shape, opening, closing: inner ? closing : token, kinds: [...patterns, ...listed], letterCase, gist };
}

function letterCaseOf(word: string): WordFacts['letterCase'] {
  if (word === '') return 'sign';
  if (/^\d/.test(word)) return 'digit';
  if (!/^\p{Lu}/u.test(word)) return 'lower';
  return /\p{Ll}/u.test(word) ? 'capital' : 'upper';
}
