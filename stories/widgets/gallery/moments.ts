import { type Cooldown, createCooldown, createManualClock, createScheduler, type Timer } from 'tickloom';

export interface Moment {
  name: string;
  timer: Timer;
  cooldown: Cooldown;
  /** Has a charge left. */
  charged: Cooldown;
}

/** Runs 20-second timers up to a moment, on a clock that then never moves again. */
function freeze(name: string, elapsed: number, paused = false): Moment {
  const clock = createManualClock();
  const scheduler = createScheduler({ clock });
  const timer = scheduler.timeout(() => {}, '20s');
  const cooldown = createCooldown(scheduler, '20s');
  const charged = createCooldown(scheduler, '20s', { maxCharges: 3 });
  cooldown.trigger();
  charged.trigger();
  clock.step(elapsed);
  if (paused) scheduler.pause();
  return { name, timer, cooldown, charged };
}

export function freezeMoments(): Moment[] {
  return [
    freeze('Start', 0),
    freeze('Midway', 8000),
    freeze('Paused', 8000, true),
    freeze('Ending', 17_600),
    freeze('Done', 20_000),
  ];
}
