import type { BuffOptions, Delay, RepeatOptions, Scheduler, Step, Timer } from 'tickloom/core';
import type { Dice } from './dice.ts';
import { type Named, type Run, Thrown, type TimerKind } from './run.ts';

/** Callbacks often act on their own handle, and everything favours what was made last. */
function choose<Item extends Named<unknown>>(run: Run, dice: Dice, items: Item[]): Item | undefined {
  const own = dice.oneIn(2) ? items.find((item) => item.name === run.current) : undefined;
  return own ?? dice.pick(dice.oneIn(2) ? items.slice(-3) : items);
}

const anyScope = (run: Run, dice: Dice) => dice.pick(run.scopes);
const anyTimer = (run: Run, dice: Dice) => choose(run, dice, run.timers);
const anySequence = (run: Run, dice: Dice) => choose(run, dice, run.sequences);
const anyCooldown = (run: Run, dice: Dice) => choose(run, dice, run.cooldowns);
const anyBuff = (run: Run, dice: Dice) => choose(run, dice, run.buffs);
const anyTween = (run: Run, dice: Dice) => choose(run, dice, run.tweens);
const maybe = <Value>(dice: Dice, odds: number, value: Value) => (dice.oneIn(odds) ? value : undefined);

function date(run: Run, dice: Dice) {
  return { until: Math.floor(run.engine.clock.wallTime) + Math.ceil(dice.oneIn(8) ? -8 : run.values.span(dice)) };
}

function lengthFor(run: Run, dice: Dice, kind: TimerKind): Delay | undefined {
  if (kind === 'timeout') return !run.values.playsOut && dice.oneIn(5) ? date(run, dice) : run.values.delay(dice);
  if (kind === 'repeat') return run.values.span(dice);
  return kind === 'frames' ? 1 + dice.below(3) : undefined;
}

function syncState(run: Run, dice: Dice) {
  const remaining = !run.values.playsOut && dice.oneIn(4) ? -run.values.short(dice) : run.values.spanOrZero(dice);
  return { remaining, duration: maybe(dice, 3, run.values.span(dice)) };
}

function signal(run: Run, dice: Dice) {
  return dice.oneIn(12) ? (run.controller ??= new AbortController()).signal : undefined;
}

function addTimer(run: Run, dice: Dice, kind: TimerKind, scope: Named<Scheduler>, length?: Delay, more?: object) {
  const name = run.newName(kind);
  const options: RepeatOptions = { label: name, autoStart: !dice.oneIn(10), signal: signal(run, dice), ...more };
  if (kind === 'repeat') options.onDone = run.callback(name, 'onDone', dice);
  const role = options.mode ?? (typeof length === 'object' ? 'date' : kind);
  const callback = run.callback(name, role, dice, options.mode === 'gap' || dice.oneIn(8));
  const input = kind === 'everyFrame' ? [options] : [length, options];
  const timer: Timer = (scope.handle[kind] as any)(callback, ...input);
  run.log(['make', name, scope.name, input]);
  // The contract leaves open the count of a one-shot that was done, and has been made idle.
  const isOneShot = kind === 'timeout' || (kind === 'frames' && options.times === undefined);
  const count = () => (isOneShot && timer.status === 'idle' ? 0 : timer.count);
  const announced = () => (kind === 'everyFrame' ? 0 : count());
  run.timers.push({ ...run.watchTimed(name, timer, () => [count()], announced), kind });
}

function addWait(run: Run, dice: Dice, kind: 'wait' | 'waitFrames' | 'waitFor', what: (name: string) => unknown) {
  const name = run.newName(kind);
  const scope = anyScope(run, dice);
  const timeout = kind === 'waitFor' ? maybe(dice, 2, run.values.span(dice)) : undefined;
  const input = [what(name), { label: name, signal: signal(run, dice), timeout }];
  let outcome: boolean | 'pending' = 'pending';
  (scope.handle[kind] as any)(...input).then((result: boolean) => (outcome = result));
  run.usesPromises = true;
  run.log(['make', name, scope.name, input]);
  run.watch(name, undefined, (event) => [event, name, outcome]);
}

function step(run: Run, dice: Dice, name: string): Step {
  const time = run.values.spanOrZero(dice);
  const label = maybe(dice, 2, 'mark');
  return { ...(dice.oneIn(2) ? { at: time } : { after: time }), label, run: run.callback(name, `step ${time}`, dice) };
}

function move(run: Run, how: 'step' | 'advance', ms: number | undefined) {
  run.log([how, 'clock', ms]);
  run.engine.clock[how](ms!);
  run.lookAtAll();
}

export const OPERATIONS = {
  step: (run, dice) => move(run, 'step', dice.oneIn(2) ? undefined : dice.oneIn(8) ? 0 : run.values.short(dice)),
  advance: (run, dice) => move(run, 'advance', dice.oneIn(10) ? 0 : run.values.short(dice)),
  gap: (run, dice) => move(run, 'step', run.values.gap(dice)),
  hide(run) {
    run.engine.clock.hidden = !run.engine.clock.hidden;
    run.log(['hide', 'clock', run.engine.clock.hidden]);
  },
  shiftWall(run, dice) {
    const by = Math.ceil(run.values.span(dice)) * dice.pick([1, 1, -1, 24]);
    // The library measures sleep between its looks at the wall clock, and the model at the jump.
    run.lookAtRealTime();
    run.engine.clock.wallTime += by;
    run.lookAtRealTime();
    run.log(['shiftWall', 'clock', by]);
  },
  settle(run, dice) {
    const succeed = !dice.oneIn(3);
    run.log(['settle', 'promise', succeed]);
    run.pending.shift()?.(succeed);
  },
  look(run, dice) {
    const target = choose(run, dice, [...run.scopes, ...run.timers, ...run.sequences, ...run.cooldowns]);
    run.log(target!.read('look'));
  },
  throw() {
    throw new Thrown();
  },
  abort(run) {
    run.log(['abort', 'signal']);
    run.controller?.abort();
    run.controller = undefined;
  },

  scope(run, dice) {
    const name = run.newName('scope');
    const parent = anyScope(run, dice);
    const options = {
      timeScale: maybe(dice, 2, run.values.scale(dice)),
      paused: dice.oneIn(10),
      label: maybe(dice, 2, name),
      whenHidden: maybe(dice, 3, 'pause' as const),
      independent: dice.oneIn(5),
      realTime: dice.oneIn(4),
    };
    run.log(['make', name, parent.name, options]);
    run.addScope(name, parent.handle.scope(options), parent);
  },
  pauseScope: (run, dice) => run.invoke(anyScope(run, dice), 'pause', run.values.reason(dice)),
  resumeScope: (run, dice) => run.invoke(anyScope(run, dice), 'resume', run.values.reason(dice)),
  blink(run, dice) {
    const target = dice.oneIn(2) ? anyScope(run, dice) : anyTimer(run, dice);
    for (const method of ['pause', 'resume'] as const)
      run.invoke<Scheduler | Timer, typeof method>(target, method, 'blink');
  },
  scale(run, dice) {
    const { name, handle } = anyScope(run, dice);
    run.attempt('scale', name, undefined, () => (handle.timeScale = run.values.scale(dice)));
  },
  end(run, dice) {
    const scope = anyScope(run, dice);
    const forGood = dice.oneIn(scope.parent ? 2 : 8);
    scope.disposed ||= forGood;
    run.invoke(scope, forGood ? 'dispose' : 'clear');
  },

  timeout: (run, dice) => addTimer(run, dice, 'timeout', anyScope(run, dice), lengthFor(run, dice, 'timeout')),
  crowd(run, dice) {
    const scope = anyScope(run, dice);
    const length = dice.pick([run.values.wide, run.values.wide, run.values.span]);
    if (run.timers.length > 40) return;
    const size = dice.oneIn(50) ? 250 : 9 + dice.below(32);
    for (let left = size; left > 0; left--) addTimer(run, dice, 'timeout', scope, length(dice));
  },
  repeat(run, dice) {
    // What a coalesced call stands for in a gap is checked by whole games: see exact-games.test.ts.
    const mode = dice.pick(run.values.playsOut ? ['burst', 'gap'] : [undefined, 'coalesce', 'burst', 'gap']);
    // A burst without end makes 1,000 calls in each wake after a long gap, so it is kept rare.
    const times = dice.oneIn(mode === 'burst' ? 40 : 2) ? undefined : 1 + dice.below(6);
    const options = { mode, times, immediate: dice.oneIn(5) };
    addTimer(run, dice, 'repeat', anyScope(run, dice), run.values.span(dice), options);
  },
  frames(run, dice) {
    const options = { times: dice.pick([undefined, 3, Infinity]) };
    addTimer(run, dice, 'frames', anyScope(run, dice), lengthFor(run, dice, 'frames'), options);
  },
  everyFrame(run, dice) {
    const options = { order: dice.pick([undefined, -1, 0, 1]), maxDelta: maybe(dice, 3, 20) };
    addTimer(run, dice, 'everyFrame', anyScope(run, dice), undefined, options);
  },
  post(run, dice) {
    const scope = anyScope(run, dice);
    const role = run.newName('post');
    run.log(['make', role, scope.name]);
    scope.handle.post(run.callback('post', role, dice));
  },
  wait: (run, dice) => addWait(run, dice, 'wait', () => lengthFor(run, dice, 'timeout')),
  waitFrames: (run, dice) => addWait(run, dice, 'waitFrames', () => lengthFor(run, dice, 'frames')),
  waitFor: (run, dice) =>
    addWait(run, dice, 'waitFor', (name) => {
      const callback = run.callback(name, 'test', dice);
      let failures = dice.below(4);
      return () => (callback(), failures-- <= 0);
    }),

  start: (run, dice) => run.invoke(anyTimer(run, dice), 'start'),
  cancel: (run, dice) => run.invoke(anyTimer(run, dice), 'cancel'),
  pause: (run, dice) => run.invoke(anyTimer(run, dice), 'pause', run.values.reason(dice)),
  resume: (run, dice) => run.invoke(anyTimer(run, dice), 'resume', run.values.reason(dice)),
  restart(run, dice) {
    const timer = anyTimer(run, dice);
    run.invoke(timer, 'restart', timer && maybe(dice, 2, lengthFor(run, dice, timer.kind)));
  },
  extend(run, dice) {
    const timer = anyTimer(run, dice);
    const by = timer?.kind === 'frames' ? 1 + dice.below(2) : run.values.span(dice);
    run.invoke(timer, 'extend', dice.oneIn(2) ? by : -by);
  },
  replace(run, dice) {
    const timer = anyTimer(run, dice);
    if (!timer) return;
    run.invoke(timer, 'replace', {
      callback: maybe(dice, 2, run.callback(timer.name, 'replaced', dice)),
      delay: maybe(dice, 2, lengthFor(run, dice, timer.kind)),
      times: timer.kind === 'repeat' || timer.kind === 'frames' ? maybe(dice, 3, 1 + dice.below(4)) : undefined,
      keepElapsed: dice.oneIn(2),
    });
  },
  syncTimer(run, dice) {
    const timer = anyTimer(run, dice);
    if (timer?.kind === 'timeout' || timer?.kind === 'repeat') run.invoke(timer, 'sync', syncState(run, dice));
  },
  keepSignal(run, dice) {
    const timer = anyTimer(run, dice);
    if (timer?.handle.status !== 'running') return;
    const kept = timer.handle.signal;
    const name = `signal#${timer.name}`;
    run.log(['make', name]);
    run.watch(name, kept, (event) => [event, name, kept.aborted]);
  },

  sequence(run, dice) {
    const name = run.newName('sequence');
    const scope = anyScope(run, dice);
    const steps = Array.from({ length: !run.values.playsOut && dice.oneIn(12) ? 0 : 1 + dice.below(4) }, () =>
      step(run, dice, name),
    );
    const times = dice.oneIn(40) ? Infinity : dice.pick([undefined, 2, 3]);
    const options = { label: name, times, onDone: run.callback(name, 'onDone', dice) };
    run.attempt('make', name, [scope.name, steps, options], () => {
      const sequence = run.engine.createSequence(scope.handle, steps, options);
      const details = () => [sequence.index];
      run.sequences.push(run.watchTimed(name, sequence, details, () => sequence.index));
      if (!dice.oneIn(5)) sequence.start();
    });
  },
  playSequence: (run, dice) => run.invoke(anySequence(run, dice), dice.pick(['start', 'restart', 'cancel'])),
  holdSequence: (run, dice) =>
    run.invoke(anySequence(run, dice), dice.pick(['pause', 'resume', 'resume']), run.values.reason(dice)),
  addStep(run, dice) {
    const sequence = anySequence(run, dice);
    if (!sequence) return;
    const added = step(run, dice, sequence.name);
    run.attempt('add', sequence.name, added, () => void sequence.handle.add(added));
  },
  seek(run, dice) {
    const to = dice.oneIn(4) ? { label: 'mark' } : run.values.spanOrZero(dice);
    run.invoke(anySequence(run, dice), 'seek', to, { silent: dice.oneIn(2) });
  },

  cooldown(run, dice) {
    const name = run.newName('cooldown');
    const scope = anyScope(run, dice);
    const shared = run.cooldowns.filter(() => dice.oneIn(3));
    const length = run.values.spanOrZero(dice);
    const options = { label: name, maxCharges: 1 + dice.below(3), rate: run.values.rate(dice) };
    run.log(['make', name, scope.name, [length, options, shared.map((other) => other.name)]]);
    const cooldown = run.engine.createCooldown(scope.handle, length, {
      ...options,
      shared: shared.map((other) => other.handle),
      onReady: run.callback(name, 'onReady', dice),
    });
    const details = () => [cooldown.charges, cooldown.maxCharges, cooldown.ready, cooldown.readyIn];
    run.cooldowns.push(run.watchTimed(name, cooldown, details, () => cooldown.charges + (cooldown.ready ? 0.5 : 0)));
  },
  trigger: (run, dice) =>
    run.invoke(anyCooldown(run, dice), 'trigger', {
      shared: !dice.oneIn(5),
      cost: maybe(dice, 5, 2),
      duration: maybe(dice, 4, run.values.span(dice)),
    }),
  reduce: (run, dice) => run.invoke(anyCooldown(run, dice), 'reduce', run.values.span(dice)),
  endCooldown: (run, dice) => run.invoke(anyCooldown(run, dice), dice.oneIn(4) ? 'dispose' : 'reset'),
  rate(run, dice) {
    const cooldown = anyCooldown(run, dice);
    if (cooldown) run.attempt('rate', cooldown.name, undefined, () => (cooldown.handle.rate = run.values.rate(dice)));
  },
  configure(run, dice) {
    const next = {
      duration: maybe(dice, 2, run.values.spanOrZero(dice)),
      maxCharges: maybe(dice, 2, 1 + dice.below(3)),
    };
    run.invoke(anyCooldown(run, dice), 'configure', next);
  },
  sync: (run, dice) => run.invoke(anyCooldown(run, dice), 'sync', { charges: dice.below(3), ...syncState(run, dice) }),

  buff(run, dice) {
    const name = run.newName('buff');
    const scope = anyScope(run, dice);
    const length = run.values.spanOrZero(dice);
    // At most a few dozen ticks, which keeps a program short.
    const tick = dice.oneIn(4) ? undefined : Math.max(run.values.short(dice), length / 32);
    const options = { label: name, maxStacks: 1 + dice.below(3), carry: dice.pick([0, 0.25, 1]), tick };
    run.log(['make', name, scope.name, [length, options]]);
    const callbacks = { onTick: tick && run.callback(name, 'onTick', dice), onEnd: run.callback(name, 'onEnd', dice) };
    const buff = run.engine.createBuff(scope.handle, length, { ...options, ...callbacks } as BuffOptions);
    run.buffs.push(
      run.watchTimed(
        name,
        buff,
        () => [buff.stacks],
        () => buff.stacks,
      ),
    );
  },
  applyBuff: (run, dice) =>
    run.invoke(anyBuff(run, dice), 'apply', {
      stacks: maybe(dice, 3, 2),
      duration: maybe(dice, 4, run.values.short(dice)),
    }),
  syncBuff: (run, dice) =>
    run.invoke(anyBuff(run, dice), 'sync', { ...syncState(run, dice), stacks: maybe(dice, 2, dice.below(4)) }),
  removeBuff: (run, dice) => run.invoke(anyBuff(run, dice), 'remove', maybe(dice, 2, 1)),

  tween(run, dice) {
    const name = run.newName('tween');
    const scope = anyScope(run, dice);
    const options = { label: name, duration: run.values.spanOrZero(dice), ease: (t: number) => t * t };
    run.log(['make', name, scope.name, options]);
    const onUpdate = (value: number) => run.log(['call', name, 'onUpdate', value]);
    const tween = run.engine.createTween(scope.handle, dice.below(10), { ...options, onUpdate });
    run.tweens.push(
      run.watchTimed(
        name,
        tween,
        () => [tween.value],
        () => 0,
      ),
    );
  },
  moveTween(run, dice) {
    const tween = anyTween(run, dice);
    if (!tween) return;
    const [target, options] = [dice.below(10), { duration: maybe(dice, 2, run.values.spanOrZero(dice)) }];
    let outcome: boolean | 'pending' = 'pending';
    run.attempt(
      'to',
      tween.name,
      [target, options],
      () => void tween.handle.to(target, options).then((arrived) => (outcome = arrived)),
    );
    run.usesPromises = true;
    run.watch('move', undefined, (event) => [event, 'move', outcome]);
  },
  setTween: (run, dice) => run.invoke(anyTween(run, dice), 'set', dice.below(10)),
  holdTween: (run, dice) => run.invoke(anyTween(run, dice), dice.pick(['cancel', 'pause', 'resume', 'resume'])),

  save(run, dice) {
    const source = choose(run, dice, [...run.timers, ...run.cooldowns, ...run.sequences, ...run.buffs]);
    if (!source) return;
    run.log(['save', source.name]);
    run.saves.push({ source, saved: run.engine.saveTimer(source.handle) });
  },
  restore(run, dice) {
    const save = dice.pick(run.saves);
    if (!save) return;
    const kind = save.source.name.split('#')[0]!;
    const peers = [...run.timers, ...run.cooldowns, ...run.sequences, ...run.buffs].filter(({ name }) =>
      name.startsWith(kind),
    );
    const target = dice.oneIn(2) ? save.source : dice.pick(peers);
    const options = { maxAway: maybe(dice, 3, run.values.span(dice)) };
    const restore = () => run.engine.restoreTimer(target.handle, save.saved, options).away;
    run.attempt('restore', target.name, [save.source.name, options], restore);
  },
} satisfies Record<string, (run: Run, dice: Dice) => void>;

export type OperationName = keyof typeof OPERATIONS;
export type Weights = Partial<Record<OperationName, number>>;

const outside = { step: 7, advance: 5, gap: 1, hide: 1, shiftWall: 1, settle: 2 };
const scopes = { scope: 2, pauseScope: 1, resumeScope: 2, blink: 1, scale: 2, end: 1, look: 2 };
const handles = {
  start: 1,
  cancel: 1,
  pause: 2,
  resume: 3,
  restart: 2,
  extend: 2,
  replace: 2,
  syncTimer: 2,
  keepSignal: 1,
  abort: 1,
};
const timers = { timeout: 5, repeat: 6 };
const frames = { frames: 3, everyFrame: 3, post: 2, wait: 2, waitFrames: 1, waitFor: 2 };
const sequences = { sequence: 5, playSequence: 2, holdSequence: 2, addStep: 1, seek: 4 };
const cooldowns = { cooldown: 5, trigger: 10, reduce: 2, endCooldown: 1, rate: 2, configure: 2, sync: 2 };
const buffs = { buff: 4, applyBuff: 8, syncBuff: 3, removeBuff: 2 };
const tweens = { tween: 3, moveTween: 6, setTween: 1, holdTween: 3 };
const saving = { save: 4, restore: 4 };

/** How often each operation is drawn. A short program goes deeper if it keeps to one theme. */
export const THEMES: { outside: Weights; anywhere: Weights; playsOut?: boolean }[] = [
  {
    playsOut: true,
    outside: { step: 3, gap: 6 },
    anywhere: { ...scopes, ...timers, start: 1, cancel: 1, pause: 2, resume: 3, restart: 4 },
  },
  {
    playsOut: true,
    outside: { step: 3, gap: 8 },
    anywhere: {
      ...scopes,
      ...buffs,
      timeout: 3,
      sequence: 3,
      playSequence: 2,
      cooldown: 4,
      trigger: 8,
      reduce: 2,
      endCooldown: 1,
      rate: 1,
    },
  },
  { outside, anywhere: { ...scopes, ...timers, ...handles } },
  { outside, anywhere: { ...scopes, ...frames, ...handles, timeout: 2 } },
  { outside, anywhere: { ...scopes, ...sequences, save: 2, restore: 2, timeout: 2 } },
  { outside, anywhere: { ...scopes, ...cooldowns, timeout: 1 } },
  { outside, anywhere: { ...scopes, ...timers, ...handles, ...saving, frames: 1 } },
  { outside, anywhere: { ...scopes, ...cooldowns, ...saving } },
  { outside, anywhere: { ...scopes, ...buffs, save: 2, restore: 2, timeout: 1 } },
  { outside, anywhere: { ...scopes, ...tweens, timeout: 3, everyFrame: 1 } },
  {
    outside: { step: 3, advance: 1, gap: 4, crowd: 3 },
    anywhere: { ...timers, ...handles, scope: 1, scale: 1, blink: 2 },
  },
  { outside, anywhere: { ...scopes, ...timers, ...handles, ...frames, ...sequences, ...cooldowns, ...saving } },
];
