import { type Kind, type Sign, SIGNS } from './signs';

/** For each kind of reading, how a migration's examples correct the built-in log odds of its being wrong. Plain data. */
export type Calibration = Partial<Record<Kind, Correction>>;

interface Correction {
  shift: number;
  scale: number;
}

/** A reading of a held-out example. */
export interface Observation {
  kind: Kind;
  signs: number[];
  wrong: boolean;
}

export function chanceOfError(calibration: Calibration, kind: Kind, signs: readonly number[]): number {
  return corrected(builtInOdds(kind, signs), calibration[kind] ?? NONE);
}

/** Platt scaling. Mistakes are few and come in clusters, so a weight for each sign would be fitted to accidents. */
export function calibrationFrom(observations: readonly Observation[]): Calibration {
  const ofKind = (kind: string) => observations.filter((observation) => observation.kind === kind);
  return Object.fromEntries(Object.keys(WEIGHTS).map((kind) => [kind, fitCorrection(ofKind(kind))]));
}

const NONE: Correction = { shift: 0, scale: 1 };

const bySign = (chosen: Partial<Record<Sign, number>>) => SIGNS.map((sign) => chosen[sign] ?? 0);

/** The converter's odds are tempered. A look that nobody has confirmed is suspect, and so is a reading that its look-alikes do not share. */
const WEIGHTS: Record<Kind, number[]> = {
  block: bySign({ bias: -0.25, steps: 0.75, label: 1.25, margin: 0.5, confirmed: -0.5, dissent: 0.75, length: 0.25, parent: 0.75, document: 0.75, opens: 0.25, split: 0.5, type: 1 }),
  'dropped-leaf': bySign({ bias: -0.5, label: 1.5, furniture: -4, novel: 1, confirmed: -1, contradicted: 1, dissent: 1, length: 0.5 }),
  span: bySign({ bias: -0.25, steps: 1.25, label: 0.25, margin: 0.25, novel: 1.5, confirmed: -0.5, contradicted: 1.5, dissent: 0.75, document: 1 }),
  'plain-words': bySign({ bias: -1, steps: 0.5, confirmed: -1, contradicted: 0.75, dissent: 1.5 }),
  'dropped-words': bySign({ bias: -2.5, steps: 1.25, confirmed: -0.25, contradicted: 0.5, length: 0.5 }),
};

/** Below these log odds all signs about a block agree, and mistakes thin out faster than their sum says. */
const ALL_CLEAR = -3;

function builtInOdds(kind: Kind, signs: readonly number[]): number {
  const weights = WEIGHTS[kind];
  let odds = 0;
  for (let i = 0; i < weights.length; i++) odds += weights[i] * signs[i];
  return kind === 'block' ? odds + Math.min(0, odds - ALL_CLEAR) / 2 : odds;
}

function corrected(odds: number, { shift, scale }: Correction): number {
  return 1 / (1 + Math.exp(-shift - scale * odds));
}

/** The inverse variances of a Gaussian prior around no correction, so that one cluster of mistakes changes little. */
const SHIFT_PRIOR = 20;
const SCALE_PRIOR = 400;
const ROUNDS = 20;

/** Newton's method. Long steps are shortened, which keeps it from overshooting when it starts far away. */
function fitCorrection(observations: readonly Observation[]): Correction {
  const points = observations.map(({ kind, signs, wrong }) => ({ odds: builtInOdds(kind, signs), wrong }));
  let fitted = NONE;
  for (let round = 0; round < ROUNDS; round++) {
    const slope = { shift: SHIFT_PRIOR * fitted.shift, scale: SCALE_PRIOR * (fitted.scale - 1) };
    const curvature = { shift: SHIFT_PRIOR, scale: SCALE_PRIOR, both: 0 };
    for (const { odds, wrong } of points) {
      const chance = corrected(odds, fitted);
      const spread = chance * (1 - chance);
      slope.shift += chance - Number(wrong);
      slope.scale += (chance - Number(wrong)) * odds;
      curvature.shift += spread;
      curvature.both += spread * odds;
      curvature.scale += spread * odds * odds;
    }
    const determinant = curvature.shift * curvature.scale - curvature.both ** 2;
    const shift = (curvature.scale * slope.shift - curvature.both * slope.scale) / determinant;
    const scale = (curvature.shift * slope.scale - curvature.both * slope.shift) / determinant;
    const brake = Math.max(1, 2 * Math.hypot(shift, scale));
    fitted = { shift: fitted.shift - shift / brake, scale: fitted.scale - scale / brake };
  }
  return fitted;
}
