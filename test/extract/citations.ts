import { seededRandom } from '../../server/src/ml/random';

const NAMES = ['A. Brandt', 'M. Okafor', 'L. Tanabe', 'R. Silveira', 'P. Lindgren', 'K. Dubey'];
const SUBJECTS = ['Sorting', 'Routing', 'Parsing', 'Caching', 'Planning'];
const MANNERS = ['with few registers', 'on a ring', 'in linear time', 'under load'];
const JOURNALS = ['Journal of Algorithms', 'Software Review', 'Transactions on Networks'];

/** Invented references, each as its XML and its text. */
export function citations(count, seed = 1) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, i) => {
    const xml = `<reference><author>${pick(NAMES)} and ${pick(NAMES)}.</author> <title>${pick(SUBJECTS)} ${pick(MANNERS)}.</title> ` +
      `<journal>${pick(JOURNALS)},</journal> <pages>${10 + i}-${30 + i},</pages> <date>${1980 + i}.</date></reference>`;
    return { xml, text: xml.replace(/<.*?>/g, '') };
  });
}
