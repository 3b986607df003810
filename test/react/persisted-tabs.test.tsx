import type { Buff, Cooldown, PersistOptions, Savable, Timer, TimerProviderProps } from 'tickloom';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import saves from '../core/fixtures/saves-v1.json';
import { createBrowser, type Library } from '../support/simulated-tabs.tsx';
import { START } from '../support/world.ts';

let browser: ReturnType<typeof createBrowser>;
let log: string[];

beforeEach(() => {
  browser = createBrowser();
  log = [];
});
afterEach(() => browser.closeAll());

type Setup = PersistOptions & Pick<TimerProviderProps, 'whenHidden'> & { hidden?: boolean };
type Make<Source> = (library: Library, note: (text: unknown) => void) => Source;

async function open<Source extends Savable>(name: string, make: Make<Source>, setup: Setup = {}) {
  let source: Source;
  let scheduler: ReturnType<Library['useScheduler']>;
  function Subject({ library }: { library: Library }) {
    scheduler = library.useScheduler();
    source = make(library, (text) => log.push(`${name} ${text}`));
    library.usePersistedTimer(source, 'key', setup);
    return null;
  }
  const app = (library: Library) => (
    <library.TimerProvider whenHidden={setup.whenHidden}>
      <Subject library={library} />
    </library.TimerProvider>
  );
  return { ...(await browser.open(app, setup)), source: source!, scheduler: scheduler!, tab: browser.tabs.at(-1)! };
}

const chest: Make<Cooldown> = (library, note) => library.useCooldown('10s', { onReady: () => note('ready') });
const alarm: Make<Timer> = (library, note) => library.useTimeout(() => note('alarm'), '10s');
const mine: Make<Timer> = (library, note) => library.useRepeat(({ periods }) => note(periods), '1s');

test('a trigger first takes on what another tab has stored, though no event has come', async () => {
  const [a, b] = [await open('a', chest), await open('b', chest)];
  expect([await a.run(a.source.trigger), await b.run(b.source.trigger)]).toEqual([true, false]);
});

test('closing an old hidden tab changes nothing', async () => {
  const old = await open('old', alarm, { whenHidden: 'pause' });
  await browser.pass(1000);
  await old.setHidden(true);
  const played = await open('played', alarm, { whenHidden: 'pause' });
  await browser.deliver();
  await browser.pass(5000);
  const writes = browser.writes.length;
  await old.close();
  await browser.deliver();
  expect([played.source.remaining, browser.writes.length]).toEqual([4000, writes]);
});

test('a tab that resumes joins the one that ran on', async () => {
  const [a, b] = [await open('a', alarm), await open('b', alarm)];
  await a.run(() => a.scheduler.pause());
  await browser.deliver();
  await browser.pass(3000);
  await a.run(() => a.scheduler.resume());
  await browser.deliver();
  expect([a.source.remaining, b.source.remaining]).toEqual([7000, 7000]);
});

test("progress that crosses another tab's edit does not undo it", async () => {
  const [a, b] = [await open('a', mine), await open('b', mine)];
  await browser.pass(1000, [b.tab]);
  const progress = browser.storage.getItem('key')!;
  await a.run(() => a.source.pause());
  await b.run(() => browser.storage.setItem('key', progress));
  await browser.deliver();
  expect([a.source.status, b.source.status, browser.saved('key').status]).toEqual(['paused', 'paused', 'paused']);
});

describe('following another tab', () => {
  test.each<[string, (timer: Timer) => unknown, boolean]>([
    ['pause', (timer) => timer.pause(), false],
    ['extend', (timer) => timer.extend(500), false],
    ['restart', (timer) => timer.restart(), true],
    ['cancel', (timer) => timer.cancel(), true],
  ])('after a %s there, the signal here is aborted only if the run is over', async (_, change, aborted) => {
    const [a, b] = [await open('a', mine), await open('b', mine)];
    const { signal } = b.source;
    await browser.pass(1200, [a.tab]);
    await a.run(() => change(a.source));
    await browser.deliver();
    expect([signal.aborted, b.source.remaining]).toEqual([aborted, a.source.remaining]);
  });

  test("a 'gap' poll is never aborted, and never overlaps itself, however slow one tab is", async () => {
    const pending = new Map<string, () => void>();
    const signals: AbortSignal[] = [];
    const poll =
      (name: string): Make<Timer> =>
      (library, note) =>
        library.useRepeat(
          ({ signal }) => {
            note(pending.has(name) ? 'overlaps' : 'polls');
            signals.push(signal);
            return new Promise((resolve) => pending.set(name, () => resolve(pending.delete(name))));
          },
          1000,
          { mode: 'gap' },
        );
    const [fast, slow] = [await open('fast', poll('fast')), await open('slow', poll('slow'))];
    for (let second = 1; second <= 6; second++) {
      await browser.pass(1000);
      await fast.run(() => pending.get('fast')?.());
      if (second % 3 === 0) await slow.run(() => pending.get('slow')?.());
      await browser.deliver();
    }
    expect(log.sort()).toEqual([...Array(6).fill('fast polls'), ...Array(2).fill('slow polls')]);
    expect(signals.filter(({ aborted }) => aborted)).toEqual([]);
  });

  test('an earlier release that stores the end of the timer leaves this tab its call', async () => {
    const a = await open('a', alarm);
    browser.storage.setItem('key', JSON.stringify(saves.done));
    await browser.deliver();
    await browser.pass(0);
    expect([a.source.status, log]).toEqual(['done', ['a alarm']]);
  });
});

describe("with 'every-tab'", () => {
  const logout: Make<Timer> = (library, note) => library.useTimeout(() => note('out'), { until: START + 5000 });

  test('a tab that hears of the end before it fires still gets its call, once', async () => {
    const [a] = [await open('a', logout), await open('b', logout)];
    await browser.pass(5000, [a.tab]);
    await browser.deliver();
    await browser.pass(1000);
    await browser.deliver();
    await browser.pass(1000);
    expect(log).toEqual(['a out', 'b out']);
  });

  test('even if the first call has started a new run', async () => {
    const again: Make<Timer> = (library, note) => library.useTimeout((timer) => (note('lap'), timer.restart()), 1000);
    const [a] = [await open('a', again), await open('b', again)];
    await browser.pass(1000, [a.tab]);
    await browser.deliver();
    await browser.pass(0);
    expect(log).toEqual(['a lap', 'b lap']);
  });

  test('each tab hears that a cooldown is ready', async () => {
    const [a] = [await open('a', chest), await open('b', chest)];
    await a.run(a.source.trigger);
    await browser.deliver();
    await browser.pass(10_000, [a.tab]);
    await browser.deliver();
    await browser.pass(0);
    expect(log).toEqual(['a ready', 'b ready']);
  });
});

describe("with 'one-tab'", () => {
  const calls = 'one-tab';
  async function whoIsCalled() {
    await browser.deliver();
    await browser.pass(1000);
    return log.splice(0).join();
  }

  test('a visible, unpaused tab makes the calls if there is one, and another takes over', async () => {
    const a = await open('a', mine, { calls, hidden: true });
    expect(await whoIsCalled()).toBe('a 1');
    const b = await open('b', mine, { calls });
    expect(await whoIsCalled()).toBe('b 1');
    await b.run(() => b.scheduler.pause());
    expect(await whoIsCalled()).toBe('a 1');
    await b.run(() => b.scheduler.resume());
    expect(await whoIsCalled()).toBe('b 1');
    await b.send('freeze');
    expect(await whoIsCalled()).toBe('a 1');
    await b.send('resume');
    expect(await whoIsCalled()).toBe('b 1');
    await b.close();
    expect([await whoIsCalled(), a.source.count]).toEqual(['a 1', 7]);
  });

  test.each<[string, Make<Savable>, string]>([
    ['timeout', alarm, 'b alarm'],
    ['repeat', mine, 'b 10'],
    ['cooldown', chest, 'b ready'],
  ])('the call of a %s that the calling tab never got to make is made by the next', async (_, make, expected) => {
    const [a, b] = [await open('a', make, { calls }), await open('b', make, { calls })];
    await a.run(() => 'trigger' in a.source && a.source.trigger());
    await browser.deliver();
    await browser.pass(10_000, [b.tab]);
    expect(log).toEqual([]);
    await a.close();
    await browser.deliver();
    await browser.pass(0);
    expect(log).toEqual([expected]);
  });

  test('a timer that is overdue at load is not done until its tab knows whether to call', async () => {
    await (await open('first', alarm, { calls })).close();
    await browser.pass(60_000);
    const { source } = await open('second', alarm, { calls });
    await browser.pass(0);
    expect(source.status).toBe('running');
    expect(await whoIsCalled()).toBe('second alarm');
  });

  test('without Web Locks, each tab calls', async () => {
    browser = createBrowser({ hasLocks: false });
    for (const name of ['a', 'b']) await open(name, mine, { calls });
    expect(await whoIsCalled()).toBe('a 1,b 1');
  });
});

test('a persisted buff is one buff: each tab gets each tick and the end, and a stack from either counts', async () => {
  const poison: Make<Buff> = (library, note) =>
    library.useBuff(2000, { maxStacks: 3, tick: 1000, onTick: note, onEnd: () => note('end') });
  const [a, b] = [await open('a', poison), await open('b', poison)];
  await a.run(() => a.source.apply());
  await b.run(() => b.source.apply());
  await browser.deliver();
  await browser.pass(2000, [a.tab]);
  await browser.deliver();
  await browser.pass(0);
  expect(log).toEqual(['a 2', 'a 2', 'a end', 'b 2', 'b 2', 'b end']);
});
