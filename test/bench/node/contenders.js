import { EventEmitter } from 'node:events';
import { FRAME_MS } from '../support/numbers.js';
import { replaceHost } from './host.js';

/**
 * @typedef {object} Timers What the workloads ask of a contender. Each has only what its workloads use.
 * @property {(callback: () => void, delay: number) => unknown} timeout
 * @property {(callback: () => void, period: number) => unknown} [repeat]
 * @property {(target: { x: number }, to: number, duration: number) => void} [tween] With an ease-out curve.
 * @property {(handle: any) => void} [restart]
 * @property {(handle: any) => void} [cancel]
 * @property {() => Timers} [scope]
 * @property {(callback: () => void) => unknown} [everyFrame]
 * @property {() => void} [pause]
 * @property {() => void} [step] One frame. A contender without it runs on real time.
 */

const importCore = ({ isBaseline }) => import(`../.cache/${isBaseline ? 'baseline/dist' : 'tickloom'}/core/index.js`);

function adapt(scheduler, core) {
  return {
    tween: (target, to, duration) =>
      void core.createTween(scheduler, target.x, { duration, onUpdate: (x) => void (target.x = x) }).to(to),
    timeout: (callback, delay) => scheduler.timeout(callback, delay),
    repeat: (callback, period) => scheduler.repeat(callback, period),
    everyFrame: (callback) => scheduler.everyFrame(callback),
    pause: () => scheduler.pause(),
    restart: (timer) => timer.restart(),
    cancel: (timer) => timer.cancel(),
    scope: () => adapt(scheduler.scope(), core),
  };
}

/** @type {Record<string, (job: { isBaseline?: boolean }) => Promise<Timers>>} */
export const contenders = {
  async tickloom(job) {
    const core = await importCore(job);
    const clock = core.createManualClock();
    return { ...adapt(core.createScheduler({ clock }), core), step: () => clock.step() };
  },

  async 'tickloom on real time'(job) {
    return adapt((await importCore(job)).createScheduler());
  },

  async scheduler() {
    const step = replaceHost();
    const { unstable_scheduleCallback: schedule, unstable_NormalPriority: priority } = (await import('scheduler'))
      .default;
    return { timeout: (callback, delay) => schedule(priority, callback, { delay }), step };
  },

  async 'd3-timer'() {
    const step = replaceHost();
    const { timeout, interval } = await import('d3-timer');
    return { timeout, repeat: interval, cancel: (timer) => timer.stop(), step };
  },

  async GSAP() {
    const { gsap } = await import('gsap');
    // This is GSAP's way to be driven by a game's own loop.
    gsap.ticker.remove(gsap.updateRoot);
    const clock = { seconds: gsap.globalTimeline.time() };
    return {
      timeout: (callback, delay) => gsap.delayedCall(delay / 1000, callback),
      repeat: (onRepeat, period) => gsap.to({}, { duration: period / 1000, repeat: -1, onRepeat }),
      tween: (target, x, duration) => gsap.to(target, { x, duration: duration / 1000 }),
      cancel: (tween) => tween.kill(),
      step: () => gsap.updateRoot((clock.seconds += FRAME_MS / 1000)),
    };
  },

  async '@tweenjs/tween.js'() {
    const { Easing, Group, Tween } = await import('@tweenjs/tween.js');
    const group = new Group();
    const clock = { time: 0 };
    return {
      tween: (target, x, duration) =>
        group.add(new Tween(target).to({ x }, duration).easing(Easing.Quadratic.Out).start(clock.time)),
      step: () => group.update((clock.time += FRAME_MS)),
    };
  },

  async Phaser() {
    // The whole engine needs a DOM. A scene's clock does not, and is given the two calls that a scene makes each frame.
    const { default: Clock } = await import('../node_modules/phaser/src/time/Clock.js');
    const clock = new Clock({ sys: { events: new EventEmitter() } });
    return {
      timeout: (callback, delay) => clock.delayedCall(delay, callback),
      repeat: (callback, delay) => clock.addEvent({ delay, callback, loop: true }),
      cancel: (event) => event.remove(),
      step() {
        clock.preUpdate();
        clock.update(clock.now + FRAME_MS, FRAME_MS);
      },
    };
  },

  async '@colyseus/timer'() {
    const { ClockTimer } = await import('@colyseus/timer');
    const clock = new ClockTimer();
    clock.now = () => clock.currentTime + FRAME_MS;
    clock.currentTime = 0;
    return {
      timeout: (callback, delay) => clock.setTimeout(callback, delay),
      repeat: (callback, period) => clock.setInterval(callback, period),
      cancel: (delayed) => delayed.clear(),
      step: () => clock.tick(),
    };
  },

  async 'timeout.refresh()'() {
    return { timeout: setTimeout, restart: (timeout) => timeout.refresh() };
  },
};
