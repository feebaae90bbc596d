import { printGrammar } from '../convert/grammar-text';
import type { Model } from '../convert/model';
import type { Call } from './call';
import { learnAloud } from './learn';
import { print } from './output';

/** `uptag schema` */
export async function run({ options, open }: Call): Promise<number> {
  const migration = open();
  if (options.grammar && !(await learnAloud(migration))) return 2;
  print((options.grammar ? printGrammar((migration.model as Model).grammar) : await migration.inferDtd()).trimEnd());
  return 0;
}
