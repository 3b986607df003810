import { type FightState, OPENING } from './rules.ts';

export interface SavedFight {
  state: FightState;
  /** What `saveTimers` gave. `restoreTimers` checks it. */
  timers: unknown;
}

const KEY = 'tickloom-arena';

/** Gives false if the browser's storage is blocked or full. */
export function storeFight(fight: SavedFight): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(fight));
    return true;
  } catch {
    return false;
  }
}

/** The stored fight, unless there is none or it cannot be read. */
export function readFight(): SavedFight | undefined {
  try {
    const fight = JSON.parse(localStorage.getItem(KEY) ?? '') as SavedFight;
    const fields = Object.keys(OPENING) as (keyof FightState)[];
    return fields.every((field) => fight.state[field].constructor === OPENING[field].constructor) ? fight : undefined;
  } catch {
    return undefined;
  }
}
