import { learn } from '../convert/learn';
import type { Lessons } from '../convert/lessons';
import type { Model } from '../convert/model';
import { BUILT_IN, type Calibration } from './calibration';

/** Learns a model, and how far its readings can be trusted. `onProgress` may throw to stop. */
export async function learnCalibrated(lessons: Lessons, onProgress?: (fraction: number) => void): Promise<{ model: Model; calibration: Calibration }> {
  return { model: await learn(lessons, onProgress), calibration: BUILT_IN };
}
