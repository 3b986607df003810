import { createManualClock, createScheduler, type SchedulerOptions } from 'tickloom/core';

export const START = Date.UTC(2027, 0, 1);

/** A scheduler on a manual clock, with a log whose entries carry the clock's time. */
export function createWorld(options: SchedulerOptions & { frameMs?: number } = {}) {
  const clock = createManualClock({ wallTime: START, frameMs: options.frameMs });
  const errors: { error: any; label?: string }[] = [];
  const scheduler = createScheduler({
    clock,
    onError: (error, { label }) => errors.push({ error, label }),
    ...options,
  });
  const steady = createScheduler({ clock });
  const log: string[] = [];
  const note = (name: unknown) => void log.push(`${name}@${Math.round(steady.now * 1000) / 1000}`);
  /** Makes a callback that logs `name`. */
  const noter = (name: string) => () => note(name);
  return { clock, scheduler, errors, log, note, noter };
}

export function fail(message = 'boom'): never {
  throw new Error(message);
}
