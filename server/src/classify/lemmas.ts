import { splitWords } from '../document/words';
import { loadEnglish } from '../extract/english';

export type Lemmatiser = (text: string) => string[];

/** Frequent words that tell a language, under the name of its Snowball stemmer. They are its stop words too. */
const FUNCTION_WORDS: Record<string, string> = {
  english: 'the of and to in is that for with are was this be on it a an by as from you',
  german: 'der die das und ist nicht mit den von zu ein eine für auf sie werden des dem im in',
  french: 'le la les des et est une un pour dans du que qui sur pas avec de à au en',
  spanish: 'el la los las y es una un para en del que por con se de al su a',
  italian: 'il la gli di e è una un per che non con della del sono le si in a',
  portuguese: 'o a os as e é uma um para em do da que não com de dos no na',
  dutch: 'de het een en van is niet met voor op dat zijn te wordt aan in',
  swedish: 'och att det är som en ett på för med av inte till den har i',
  danish: 'og at det er som en et på for med af ikke til den har i',
  norwegian: 'og å det er som en et på for med av ikke til den har i',
  finnish: 'ja on ei että se oli ovat tai kun myös mutta joka',
  hungarian: 'a az és hogy nem egy is van meg vagy ez',
  romanian: 'și în de la este cu pe nu un o care pentru din',
  turkish: 've bir bu için ile de da olarak çok daha olan',
  czech: 'a se na je že v s z pro jsou nebo to',
  russian: 'и в не на что с по для это как из к от',
};

const SAMPLE_LENGTH = 5000;

/** Gives each document's text its lemmatiser: noun and verb lemmas for English, and stems for another language. */
export async function loadLemmatisers(): Promise<(text: string) => Lemmatiser> {
  const [english, { default: snowball }] = await Promise.all([englishLemmas(), import('snowball-stemmers')]);
  const languages = Object.entries(FUNCTION_WORDS).map(([name, words]) => ({ name, stopWords: words.split(' ') }));
  return (text) => {
    const sample = new Set(splitWords(text.slice(0, SAMPLE_LENGTH).toLowerCase()));
    const hits = languages.map(({ stopWords }) => stopWords.filter((word) => sample.has(word)).length);
    const most = Math.max(...hits);
    // Tables and lists have few function words, and a stray "de" or "la" in them must not outvote English.
    if (most <= hits[0] + 1) return english;
    const { name, stopWords } = languages[hits.indexOf(most)];
    const stemmer = snowball.newStemmer(name);
    const isContent = (word: string) => /\p{L}/u.test(word) && !stopWords.includes(word);
    return (passage) => splitWords(passage.toLowerCase()).filter(isContent).map((word) => stemmer.stem(word));
  };
}

async function englishLemmas(): Promise<Lemmatiser> {
  const english = await loadEnglish();
  return (text) => {
    // The tagger takes every word of a headline in capitals for a name.
    const { partsOfSpeech, lemmas } = english.tag(text === text.toUpperCase() ? text.toLowerCase() : text);
    return lemmas.filter((_, i) => ['NOUN', 'PROPN', 'VERB'].includes(partsOfSpeech[i])).map((lemma) => lemma.toLowerCase());
  };
}
