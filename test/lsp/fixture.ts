import { expect, onTestFinished } from 'vitest';
import { Client, copyOfSample } from './client';

export const SEAL = 'legacy/pumps/pump-seal.html';
export const FILTERS = 'legacy/air/compressor-filters.docx';
export const BELT = 'legacy/conveyors/belt-tracking.html';

/** A server for one test, by default on a copy of the sample. */
export async function serve(folder = copyOfSample(), settings = {}): Promise<Client> {
  const client = await Client.start(folder, settings);
  onTestFinished(() => client.stop());
  return client;
}

export function eventually<Value>(value: () => Value) {
  return expect.poll(value, { timeout: 100_000, interval: 50 });
}

/** The sources as the Uptag view lists them, once all have been read. */
export async function listed(client: Client) {
  await client.ask('uptag/report', { uri: client.uri('uptag.json') });
  return (await client.ask('uptag/migrations', {}))[0].sources;
}

/** Some words of a source of any format, as the review editor names them. */
export async function wordsAt(client: Client, file: string, text: string) {
  const uri = client.uri(file);
  const { revision } = await client.ask('uptag/outline', { uri });
  return { uri, revision, target: (await client.ask('uptag/find', { uri, text, after: { leaf: 0, start: 0 } }))! };
}

export async function leafAt(client: Client, file: string, text: string) {
  const words = await wordsAt(client, file, text);
  return { ...words, target: { leaf: words.target.leaf, start: 0 } };
}
