import type { Model } from '../convert/model';
import type { Problem } from '../document/problem';
import type { Calibration } from '../review/calibration';
import type { SchemaReference } from '../schema/reference';
import { findPairs } from './examples';
import { type Dependencies, hashOf } from './files';
import { programFingerprint } from './program';
import type { Workspace } from './workspace';

/** A model with all that converting needs beside the schemas. Plain data. */
export interface Learned {
  /** Equal only for models that were learned from the same content by the same program. */
  id: string;
  /** Stands for the settings, the examples and the decisions. */
  key: string;
  /** The further files that these led to: schema modules, style sheets, reviewed sources. */
  used: Dependencies;
  model: Model;
  calibration: Calibration;
  references: SchemaReference[];
  inferredDtd?: string;
  problems: Problem[];
}

/** Enough for undo, and for a few calls with different flags, to find their models again. */
const CACHED_MODELS = 8;

/** The model for the files as they are now: `current` itself, one from the cache, or a new one. `onProgress` may throw to stop. */
export async function learnOrRecall(workspace: Workspace, current: Learned | undefined, onProgress: (fraction: number) => void): Promise<Learned> {
  const { cache, files } = workspace;
  const key = keyOf(workspace);
  const known = current?.key === key ? current : cache.get<Learned>(`models/${key}`);
  if (known?.key === key && files.areUnchanged(known.used)) return known;

  const [{ gatherLessons }, { learnCalibrated }] = await Promise.all([import('./lessons'), import('../review/calibrate')]);
  const { lessons, problems, ...rest } = await gatherLessons(workspace, () => onProgress(0));
  const { model, calibration } = await learnCalibrated(lessons, onProgress);
  const id = hashOf(JSON.stringify([key, ...rest.used]));
  const learned = { ...rest, id, key, model, calibration, problems: [...problems, ...model.problems] };
  // A file that changed during learning may or may not be in the model, which then belongs under neither key.
  if (keyOf(workspace) !== key) return { ...learned, id: `${id} unsettled`, key: '' };
  cache.set(`models/${key}`, learned);
  cache.trim('models', CACHED_MODELS);
  return learned;
}

function keyOf({ settings, files, store }: Workspace): string {
  const { schemas, catalogs, examples, root, encoding, extension, grammar, split } = settings;
  const { pairs, problems } = findPairs(examples, extension);
  const named = [...pairs.flatMap(({ source, target }) => [source, target]), ...(grammar ? [grammar] : [])];
  const decisions = store.fingerprint();
  const contents = named.map((file) => [file, files.hash(file)]);
  const cutting = decisions.length > 1 && split;
  return hashOf(JSON.stringify([programFingerprint(), schemas, catalogs, root, encoding, cutting, contents, problems, decisions]));
}
