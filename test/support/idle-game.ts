import { createBuff, type Scheduler } from 'tickloom/core';

export const HOUR = 3_600_000;

/** A mine of 1 gold a second, doubled by a 2 h boost; a quarry that opens after 1 h; and ten builds of 30 minutes. */
export function loadMine(world: Scheduler, saved?: unknown, mode?: 'burst') {
  const state = (saved as { gold: number; ore: number; builds: number } | undefined) ?? { gold: 0, ore: 0, builds: 0 };
  const boost = createBuff(world, '2h');
  const mine = world.repeat(({ periods }) => (state.gold += periods * (1 + boost.stacks)), '1s', { mode });
  const quarry = world.repeat(({ periods }) => (state.ore += periods), '1s', { autoStart: false, mode });
  const opening = world.timeout(() => quarry.start(), '1h');
  const build = world.timeout((timer) => ++state.builds < 10 && timer.restart(), '30m');
  if (!saved) boost.apply();
  const timers = { boost, mine, quarry, opening, build };
  return { world, state, timers, snapshot: () => ({ state, timers }) };
}

export const AFTER_8_HOURS = { gold: 36_000, ore: 25_200, builds: 10 };
