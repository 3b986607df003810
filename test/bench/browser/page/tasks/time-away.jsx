import { createBuff, createScheduler, restoreTimers, saveTimers } from 'tickloom';
import { assertWithin } from '../../../support/numbers.js';

const BUILD_MS = 60_000;

/** Each game gives its timers, and checks what a time away of so many seconds has paid. */
const games = {
  ticks(world) {
    let ticks = 0;
    const buff = createBuff(world, Infinity, { tick: 1000, onTick: () => ticks++ });
    buff.apply();
    return { timers: { buff }, check: (seconds) => assertWithin('ticks', ticks, seconds) };
  },

  /** Each build raises the pay of every producer by 1. */
  producers(world, { producers, builds }) {
    let [gold, level] = [0, 1];
    const timers = {};
    for (let index = 0; index < producers; index++)
      timers[index] = world.repeat(({ periods }) => (gold += periods * level), 1000);
    timers.build = world.timeout((timer) => level++ < builds && timer.restart(), BUILD_MS);
    function check(seconds) {
      let each = seconds;
      for (let build = 1; build <= builds; build++) each += seconds - (build * BUILD_MS) / 1000;
      assertWithin('gold', gold, producers * each);
    }
    return { timers, check };
  },
};

/** @type {(job: { game: keyof typeof games, seconds: number }) => import('../main.js').Task} */
export default function timeAway(job) {
  let wallTime = Date.now();
  let check;

  return {
    async run() {
      // At a scale of 0, only the time away pays.
      const world = createScheduler({ timeScale: 0, getWallTime: () => wallTime });
      const game = games[job.game](world, job);
      const saved = saveTimers(game.timers);
      check = game.check;
      wallTime += 1000 * job.seconds;

      const start = performance.now();
      let [lastFrame, longestFrame] = [start, 0];
      const noteFrame = () => {
        longestFrame = Math.max(longestFrame, performance.now() - lastFrame);
        lastFrame = performance.now();
      };
      world.everyFrame(noteFrame);
      await restoreTimers(game.timers, saved).caughtUp;
      noteFrame();
      world.dispose();
      return { units: 1, time: lastFrame - start, longestFrame };
    },
    verify: async () => check(job.seconds),
  };
}
