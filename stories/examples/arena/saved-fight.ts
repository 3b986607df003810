import { useSyncExternalStore } from 'react';
import { type FightState, OPENING } from './rules.ts';

/** `timers` is what `saveTimers` gave. `restoreTimers` checks it. */
export type SavedFight = { state: FightState; timers: unknown };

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
    const fight = JSON.parse(localStorage.getItem(KEY) ?? '');
    const isWhole = Object.entries(OPENING).every(([key, first]) => fight.state[key].constructor === first.constructor);
    return isWhole ? fight : undefined;
  } catch {
    return undefined;
  }
}

function subscribeToOtherTabs(onChange: () => void): () => void {
  window.addEventListener('storage', onChange);
  return () => window.removeEventListener('storage', onChange);
}

/** Whether there is a fight to load. It looks at each render, and whenever another tab writes. */
export function useHasStoredFight(): boolean {
  return useSyncExternalStore(subscribeToOtherTabs, () => readFight() !== undefined);
}
