import { readSource } from '../../server/src/read/read';

export const THINGS = ['pump', 'valve', 'filter', 'motor', 'seal', 'gauge'];

/** A page of each type of topic about a thing. */
export const TOPICS = {
  concept: (thing) => `<h1>About the ${thing}</h1><p>The ${thing} is a part of the plant.</p><p>It wears with age and with heat.</p>`,
  reference: (thing) => `<h1>Data of the ${thing}</h1><table><tr><th>Size<th>Weight<tr><td>12 mm<td>3 kg<tr><td>20 mm<td>5 kg</table>`,
  task: (thing) => `<h1>Replacing the ${thing}</h1><ol><li>Stop the plant.<li>Remove the ${thing}.<li>Fit a new one.</ol>`,
};

export function read(content, file = '/page.html') {
  return readSource({ file, content, resolver: { read: () => undefined } });
}

export function topicExamples(things = THINGS) {
  return Promise.all(Object.entries(TOPICS).flatMap(([label, page]) => things.map(async (thing) => ({ label, document: await read(page(thing)) }))));
}
