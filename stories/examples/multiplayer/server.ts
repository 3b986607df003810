import type { Scheduler } from 'tickloom';

export const REFILL_MS = 4000;
export const MAX_CHARGES = 2;
const POISON_MS = 6000;
const ENEMY_LIFE_MS = 12_000;
const NAMES = ['Goblin', 'Wraith', 'Troll', 'Harpy'];

export interface Enemy {
  id: number;
  name: string;
  poison?: { from: number; until: number };
}

/** All its times are by the server's clock. */
export interface Snapshot {
  sequence: number;
  /** The latest cast that it has accepted or rejected. */
  lastCast: number;
  wasRejected: boolean;
  charges: number;
  nextChargeAt: number;
  enemies: Enemy[];
}

export interface Server {
  askTime(): Promise<number>;
  cast(number: number): void;
  /** While it is on, casts are rejected. */
  setShield(isUp: boolean): void;
}

/** A stand-in that runs in the page. Its clock is years off, and its snapshots overtake each other. */
export function startServer(scheduler: Scheduler, onSnapshot: (snapshot: Snapshot) => void): Server {
  const now = (): number => Date.UTC(2040, 0) + scheduler.now;
  let [sequence, lastCast, wasRejected, isShieldUp, fullAt] = [0, 0, false, false, 0];
  let enemies: Enemy[] = [];
  const missing = (): number => Math.max(0, Math.ceil((fullAt - now()) / REFILL_MS));

  function send(): void {
    const nextChargeAt = fullAt - (missing() - 1) * REFILL_MS;
    const snapshot = {
      sequence: ++sequence,
      lastCast,
      wasRejected,
      charges: MAX_CHARGES - missing(),
      nextChargeAt,
      enemies,
    };
    scheduler.timeout(() => onSnapshot(snapshot), [150, 600, 300][sequence % 3]!);
  }

  function handleCast(number: number): void {
    lastCast = number;
    wasRejected = isShieldUp || missing() === MAX_CHARGES;
    if (wasRejected) return;
    fullAt = Math.max(fullAt, now()) + REFILL_MS;
    const poison = { from: now(), until: now() + POISON_MS };
    enemies = enemies.map((enemy) => ({ ...enemy, poison }));
  }

  const spawn = (id: number): unknown => (enemies = [...enemies.slice(-2), { id, name: NAMES[id % NAMES.length]! }]);
  scheduler.repeat(({ count }) => spawn(count), ENEMY_LIFE_MS / 3, { immediate: true });
  scheduler.repeat(send, 200);
  return {
    async askTime() {
      await scheduler.wait(250);
      const time = now();
      await scheduler.wait(250);
      return time;
    },
    cast: (number) => void scheduler.timeout(() => handleCast(number), 250),
    setShield: (isUp) => (isShieldUp = isUp),
  };
}
