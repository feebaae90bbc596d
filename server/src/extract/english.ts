export type English = Awaited<ReturnType<typeof loadEnglish>>;

/** An English dictionary and tagger. They take 0.2 s to load. */
export async function loadEnglish() {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  const nlp = wink.default(model.default, ['pos']);
  const empty = nlp.readDoc('');
  return {
    /** For a word in lower case. Most names are not known. */
    knows: (word: string): boolean => !empty.isOOV(word),
    tag(text: string): { partsOfSpeech: string[]; lemmas: string[] } {
      const tokens = nlp.readDoc(text).tokens();
      return { partsOfSpeech: tokens.out(nlp.its.pos), lemmas: tokens.out(nlp.its.lemma as typeof nlp.its.normal) };
    },
  };
}
