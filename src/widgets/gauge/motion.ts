import { unitsDown } from '../../react/paint/crossing.js';
import type { Drawn } from './whole-run.js';

/** With reduced motion, a shape moves this often, or in quarters if it is shorter. */
const CALM_STEP_MS = 1000;

let reducedMotion: MediaQueryList | undefined;

function prefersReducedMotion(): boolean {
  return (reducedMotion ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)'))?.matches ?? false;
}

/** A source's progress in steps of one pixel along a path of `pathPx`, and the time until the next step. */
export function steppedProgress(source: Drawn | undefined, pathPx: number): { progress: number; changesIn: number } {
  if (!source?.live || source.duration === 0 || source.duration === Infinity) {
    return { progress: source?.progress ?? 0, changesIn: Infinity };
  }
  const { duration, elapsed } = source;
  const fineSteps = Math.max(1, Math.round(pathPx));
  const steps = prefersReducedMotion()
    ? Math.min(fineSteps, Math.max(4, Math.round(duration / CALM_STEP_MS)))
    : fineSteps;
  const stepTime = duration / steps;
  const taken = Math.min(steps, unitsDown(elapsed, stepTime));
  return {
    progress: Math.round((taken / steps) * 1e4) / 1e4,
    changesIn: taken < steps ? (taken + 1) * stepTime - elapsed : Infinity,
  };
}
