/** Adobe's Symbol encoding, from 0x20 and from 0xA0. */
const SYMBOL_LOW = ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼';
const SYMBOL_HIGH = '\u00a0ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭';

/** Each row gives the characters from its code on. Pictures that Unicode lacks, or that few fonts have, get their nearest kin. */
const FONTS: Record<string, [number, string][]> = {
  symbol: [
    [0x20, SYMBOL_LOW],
    [0xa0, SYMBOL_HIGH],
  ],
  wingdings: [
    [0x20, ' ✏✂✁👓🔔📖🕯☎✆✉✉📪📫📬📭📁📂📄📄📄🗄⌛⌨🖱🖲💻🖴💾💾✇✍✍✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐⚑✈☼💧❄✝✞✝✠✡☪☯ॐ☸♈♉♊♋♌♍♎♏♐♑♒♓&&●❍■□◻❑❒⬧⧫◆❖⬥⌧⮹⌘❀✿❝❞'],
    [0x80, '⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿'],
    [0x9e, '·•▪○○○◉◎○▪◻✦✦★✶✴✹✵⌖⌖⟡⌑⯑✪✰'],
    [0xd5, '⌫⌦⮘➢⮙⮛⮈➲⮉⮋←→↑↓↖↗↙↘←➔↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳⬁⬀⬃⬂▭▫✗✓☒☑'],
  ],
  'wingdings 2': [
    [0x4f, '✗✓☒☑☒☒'],
    [0x69, '⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿'],
    [0x95, '••●●○○○◉◉▪▪■■□'],
    [0xa3, '☐'],
  ],
  'wingdings 3': [
    [0x21, '←→↑↓'],
    [0x70, '▲▼△▽◀▶◁▷'],
    [0x7c, '◂▸▴▾'],
    [0x81, '▲▼◀▶'],
  ],
  webdings: [
    [0x33, '◀▶▲▼'],
    [0x3c, '■●'],
    [0x61, '✓'],
    [0x63, '□'],
    [0x67, '■'],
    [0x69, 'ⓘ'],
    [0x6e, '●'],
    [0x72, '✕'],
  ],
};

/** The characters of windows-1252 from 0x80, which is what those codes have become in a decoded file. */
const WINDOWS_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const PRIVATE_PAGE = 0xf000;
const tables = new Map<string, Map<number, string>>();

/** Whether the font draws other characters than its codes stand for. The name is in lower case. */
function isSymbolFont(font: string): boolean {
  return Object.hasOwn(FONTS, font);
}

/** What text in Symbol or Wingdings shows, whether it has plain codes or Word's private ones (U+F0xx). Other text is unchanged. */
export function fromSymbolFont(text: string, font: string): string {
  if (!isSymbolFont(font)) return text;
  const table = tableOf(font);
  return text.replace(/\S/g, (character) => {
    const code = character.charCodeAt(0);
    if (code >> 8 === PRIVATE_PAGE >> 8) return table.get(code - PRIVATE_PAGE) ?? character;
    // A real bullet or dash in Symbol text means itself: the font has nothing at those codes.
    return table.get(WINDOWS_HIGH.includes(character) ? 0x80 + WINDOWS_HIGH.indexOf(character) : code) ?? character;
  });
}

function tableOf(font: string): Map<number, string> {
  let table = tables.get(font);
  if (!table) {
    table = new Map(FONTS[font].flatMap(([first, row]) => [...row].map((character, index) => [first + index, character] as const)));
    tables.set(font, table);
  }
  return table;
}
