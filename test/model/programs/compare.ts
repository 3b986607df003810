import { inspect } from 'node:util';
import { createLibrary } from './engine.ts';
import type { Program } from './program.ts';
import { createReference } from '../reference/engine.ts';
import type { Candidate } from '../reference/world.ts';
import { type Entry, Run, Thrown, WALL_START } from './run.ts';
import { createValues } from './values.ts';

const MOST_ORDERS_TRIED = 2000;

/** One point at which the contract left the order open. */
interface Fork {
  taken: number;
  ways: number;
}

function isSame(a: unknown, b: unknown) {
  if (typeof a === 'number' && typeof b === 'number') return a === b || Math.abs(a - b) < 1e-5;
  return a === b || (typeof a === 'object' && typeof b === 'object');
}

function settings(program: Program, log: (entry: Entry) => void) {
  return {
    frameMs: createValues(program.exact).frameMs,
    wallTime: WALL_START,
    onError: (error: unknown, { label = '' }) => log(['error', label, error instanceof Thrown || String(error)]),
  };
}

/** Plays the model along the library's log, and gives the first difference. It adds the forks that it meets. */
async function replay(program: Program, actual: Entry[], forks: Fork[]) {
  let position = 0;
  let forksPassed = 0;
  let difference: { position: number; expected: Entry } | undefined;

  const log = (expected: Entry) => {
    if (difference) return;
    const entry = actual[position];
    if (entry?.length === expected.length && expected.every((value, at) => isSame(value, entry[at]))) position++;
    else difference = { position, expected };
  };

  // The library's log tells which callback came next. What calls nothing has to be tried each way.
  const choose = (candidates: Candidate[]) => {
    if (candidates.length === 1 || difference) return candidates[0]!;
    const named = (wanted: string | undefined) => candidates.filter(({ name }) => name === wanted);
    const ways = [...named(actual[position]?.[1] ?? ''), ...named(undefined)];
    if (ways.length < 2) return ways[0] ?? candidates[0]!;
    return ways[(forks[forksPassed++] ??= { taken: 0, ways: ways.length }).taken]!;
  };

  const { exact, playsOut } = program;
  const nextPeriods = () => Number(actual[position]?.[6]);
  await new Run(
    program,
    createReference({ ...settings(program, log), exact, playsOut, choose, nextPeriods }),
    log,
  ).play();
  return difference;
}

function describe(actual: Entry[], position: number, expected: Entry) {
  const show = (entry: unknown) => inspect(entry, { depth: 4, breakLength: Infinity, compact: true });
  const story = actual.slice(0, position).filter(([event]) => event !== 'state');
  return [...story.slice(-60).map(show), `library: ${show(actual[position])}`, `model:   ${show(expected)}`].join('\n');
}

/** Gives the library's log, or throws if no order that the contract allows makes the model write the same one. */
export async function compare(program: Program) {
  const actual: Entry[] = [];
  const log = (entry: Entry) => void actual.push(entry);
  await new Run(program, createLibrary(settings(program, log)), log).play();

  const forks: Fork[] = [];
  let furthest;
  for (let tried = 0; tried < MOST_ORDERS_TRIED; tried++) {
    const difference = await replay(program, actual, forks);
    if (!difference) return actual;
    if (!furthest || difference.position > furthest.position) furthest = difference;
    while (forks.length > 0 && ++forks.at(-1)!.taken === forks.at(-1)!.ways) forks.pop();
    if (forks.length === 0) break;
  }
  throw new Error(`The library and the model differ.\n${describe(actual, furthest!.position, furthest!.expected)}`);
}
