import { Alarm } from '../../kernel/alarm.js';
import { steadyLine } from '../../kernel/roots.js';
import type { CooldownCore } from '../../kinds/cooldown/cooldown.js';
import type { Readiness } from '../../kinds/cooldown/readiness.js';
import type { TriggerOptions } from '../../kinds/cooldown/types.js';
import type { PersistedTimer } from './persisted-timer.js';
import { Tap } from './tap.js';

/** The winner keeps its locks this long, by when its write has reached every tab. */
const HOLD_MS = 5000;
const RETRY_MS = 50;

/** A name for the state of each cooldown that a trigger would spend, and that tabs share. */
function lockNames(spent: Readiness<CooldownCore>[]): string[] {
  const records = spent.flatMap(({ owner }) =>
    [...Tap.of(owner).keepers].map((each) => (each as PersistedTimer).record),
  );
  const names = records
    .filter(({ canElect }) => canElect)
    .map(({ key, entry }) => `tickloom claim ${entry?.sharing.edit} ${key}`);
  return [...new Set(names)].sort();
}

function keysOf(cooldown: CooldownCore): string {
  return [...Tap.of(cooldown).keepers].map(({ key }) => key).join();
}

/** Calls `proceed` once it has all the locks, or else with false. It keeps them until that has ended. */
function withLocks([name, ...others]: string[], proceed: (hasAll: boolean) => unknown): unknown {
  if (name === undefined) return proceed(true);
  return navigator.locks.request(name, { ifAvailable: true }, (lock) =>
    lock ? withLocks(others, proceed) : proceed(false),
  );
}

/**
 * Triggers a cooldown in one tab only. Storage reaches other tabs late, even under a lock. So the lock is named after the
 * state that is being spent: a tab that has not seen the winner's write asks for the same one, and finds it taken.
 */
export function claimCharge(cooldown: CooldownCore, options: TriggerOptions | undefined): boolean | Promise<boolean> {
  const check = (): Readiness<CooldownCore>[] => (cooldown.beforeChange(), cooldown.checkTrigger(options));
  const names = lockNames(check());
  if (names.length === 0) return cooldown.trigger(options);
  const keys = keysOf(cooldown);
  const timeLine = steadyLine(cooldown.scope);
  const wait = (time: number): Promise<void> => new Promise((resolve) => new Alarm(resolve).set(timeLine, time));

  return new Promise((resolve) => {
    const proceed = async (hasAll: boolean): Promise<void> => {
      const spent = check();
      const hasMoved = lockNames(spent).join() !== names.join();
      // Under another key, the charge is another user's.
      if (hasMoved) return resolve(keysOf(cooldown) === keys && claimCharge(cooldown, options));
      // The winner's write is on its way. It may leave enough for this tab too.
      const mayBeEnough = spent.every(({ owner }) => owner.spendable > (owner === cooldown ? (options?.cost ?? 1) : 1));
      if (!hasAll) return resolve(mayBeEnough && wait(RETRY_MS).then(() => claimCharge(cooldown, options)));
      resolve(cooldown.trigger(options));
      await wait(HOLD_MS);
    };
    // A page that may not use locks, as in a sandboxed frame, has no other tab to share with.
    Promise.resolve(withLocks(names, proceed)).catch(() => resolve(cooldown.trigger(options)));
  });
}
