import { median } from './numbers.js';
import { saveProfile } from './profile.js';
import { OURS } from './rows.js';

/**
 * @typedef {{ contender: string, name?: string } & Record<string, unknown>} Entrant What one process or page runs.
 * @typedef {{ figures: Record<string, number>, profile?: object }} Result
 * @typedef {(job: Entrant & { smoke: boolean, profile: boolean }) => Promise<Result>} Measure
 *
 * @typedef {object} Workload
 * @property {string} name
 * @property {Entrant[]} entrants
 * @property {number} [maxTurns]
 * @property {Measure} [measure] For a workload that needs neither a process nor a page.
 * @property {(medians: (figure: string) => Record<string, number>) => import('./rows.js').Row[]} rows
 */

/** @type {(contenders: string[], job: object) => Entrant[]} */
export function entrants(contenders, job) {
  return contenders.map((contender) => ({ contender, ...job }));
}

export const nameOf = (entrant) => entrant.name ?? entrant.contender;

/**
 * Runs the entrants one at a time. Each turn starts with another, so that a drift in the machine's speed favours none.
 * @type {(workload: Workload, measure: Measure, options: {
 *   turns: number, only?: string[], smoke: boolean, profile: boolean }) => Promise<import('./rows.js').Row[]>}
 */
export async function takeTurns(workload, measure, { turns, only, smoke, profile }) {
  const chosen = workload.entrants.filter(({ contender }) => !only || only.includes(contender));
  if (chosen.length === 0) return [];
  const results = chosen.map(() => []);
  const run = (entrant, profile) =>
    measure({ ...entrant, smoke, profile }).catch((cause) => {
      throw new Error(`${workload.name} failed for ${nameOf(entrant)}`, { cause });
    });

  for (let turn = 0; turn < Math.min(turns, workload.maxTurns ?? Infinity); turn++) {
    for (let place = 0; place < chosen.length; place++) {
      const index = (place + turn) % chosen.length;
      console.error(`${workload.name}, turn ${turn + 1}: ${nameOf(chosen[index])}`);
      results[index].push((await run(chosen[index], false)).figures);
    }
  }
  // The profiler slows what it watches, so it gets a turn that counts for no figure.
  for (const entrant of profile
    ? chosen.filter(({ contender, isBaseline }) => contender === OURS && !isBaseline)
    : []) {
    const result = await run(entrant, true);
    if (result.profile) saveProfile(`${workload.name}-${nameOf(entrant)}`, result.profile);
  }
  return workload.rows((key) =>
    Object.fromEntries(
      chosen.map((entrant, index) => [nameOf(entrant), median(results[index].map((turn) => turn[key]))]),
    ),
  );
}
