import { act, cleanup } from '@testing-library/react';
import * as tickloom from 'tickloom';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBrowser, type Library } from '../support/simulated-tabs.tsx';
import { createStage } from '../support/stage.tsx';

const noop = () => {};

describe('in one tab', () => {
  beforeEach(() => localStorage.clear());
  afterEach(cleanup);
  const leavePage = () => act(() => void window.dispatchEvent(new Event('pagehide')));
  const usePersisted = <S extends tickloom.Timer | tickloom.Cooldown>(
    source: S,
    key = 'k',
    options?: tickloom.PersistOptions,
  ) => (tickloom.usePersistedTimer(source, key, options), source);

  test.each(['timeout', 'cooldown'])(
    'two children that keep one %s under one key write a change once',
    async (kind) => {
      const stage = createStage();
      let source!: tickloom.Timer & tickloom.Cooldown;
      const Child = () => (usePersisted(source), null);
      function Parent() {
        const [timeout, cooldown] = [tickloom.useTimeout(noop, '10s'), tickloom.useCooldown('10s')];
        source = (kind === 'timeout' ? timeout : cooldown) as typeof source;
        return [<Child key="first" />, <Child key="second" />];
      }
      stage.show(<Parent />);
      const setItem = vi.spyOn(Storage.prototype, 'setItem');
      act(() => void (kind === 'timeout' ? source.restart() : source.trigger()));
      await stage.clock.advance(3000);
      expect([setItem.mock.calls.length, source.remaining]).toEqual([1, 7000]);
    },
  );

  test.each(['option', 'provider'])('a visit that is paused from mount (%s) is not time away', async (by) => {
    const stage = createStage();
    const Subject = ({ paused }: { paused?: boolean }) => (
      (timer = usePersisted(tickloom.useTimeout(noop, '60s', { paused }))),
      null
    );
    let timer!: tickloom.Timer;
    stage.show(<Subject />);
    await stage.clock.advance(2000);
    stage.show(null);
    stage.show(
      <tickloom.TimerProvider paused={by === 'provider'}>
        <Subject paused={by === 'option'} />
      </tickloom.TimerProvider>,
    );
    await stage.clock.advance(30_000);
    expect(timer.remaining).toBe(58_000);
    leavePage();
    stage.show(null);
    await stage.clock.advance(0);
    stage.show(<Subject />);
    expect(timer.remaining).toBe(58_000);
  });

  test('a key with no save calls no onReady', async () => {
    const stage = createStage();
    const subject = stage.mount(
      (user: string) => usePersisted(tickloom.useCooldown('24h', { onReady: stage.noter('ready') }), user),
      'ann',
    );
    act(() => void subject.result.current.trigger());
    subject.update('bob');
    await stage.clock.advance(100);
    expect(stage.log).toEqual([]);
  });

  test('a cooldown whose duration comes late takes its save', async () => {
    const stage = createStage();
    const use = (d: number | null) => usePersisted(tickloom.useCooldown(d));
    const first = stage.mount(use, 60_000);
    act(() => void first.result.current.trigger());
    first.unmount();
    const subject = stage.mount(use, null);
    subject.update(60_000);
    expect(subject.result.current.trigger()).toBe(false);
  });

  test('Strict Mode: the first pause of the scope is written', async () => {
    const stage = createStage();
    stage.mount(() => usePersisted(tickloom.useTimeout(noop, '60s')));
    await stage.clock.advance(1000);
    act(() => stage.scheduler().pause());
    expect(JSON.parse(localStorage.getItem('k')!).scopePaused).toBe(true);
  });

  test('sleep counts once in a scope below a real-time one', async () => {
    const stage = createStage();
    const subject = stage.mount(
      () => usePersisted(tickloom.useTimeout(noop, '60s')),
      undefined,
      (n) => (
        <tickloom.TimerProvider realTime>
          <tickloom.TimerProvider>{n}</tickloom.TimerProvider>
        </tickloom.TimerProvider>
      ),
    );
    stage.clock.wallTime += 10_000;
    await stage.clock.advance(2000);
    expect(subject.result.current.remaining).toBe(48_000);
  });

  test('two components keep to maxAway, under a paused provider', async () => {
    const stage = createStage();
    const cooldown: tickloom.Cooldown[] = [];
    const Subject = ({ i }: { i: number }) => (
      (cooldown[i] = usePersisted(tickloom.useCooldown('60s'), 'k', { maxAway: '5s' })),
      null
    );
    stage.show(<Subject i={0} />);
    act(() => void cooldown[0]!.trigger());
    stage.show(null);
    await stage.clock.advance(100_000);
    stage.show(
      <tickloom.TimerProvider paused>
        <Subject i={0} />
        <Subject i={1} />
      </tickloom.TimerProvider>,
    );
    expect([cooldown[0]!.remaining, cooldown[1]!.remaining, cooldown[1]!.trigger()]).toEqual([55_000, 55_000, false]);
  });

  test('a removed key stays removed through ticks, when one handle has two keys', async () => {
    const stage = createStage();
    stage.mount(() => usePersisted(usePersisted(tickloom.useRepeat(noop, '1s'), 'a'), 'b'));
    localStorage.clear();
    await stage.clock.advance(1500);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test("a removed key stays removed when a 'gap' repeat's last call ends in a pause", async () => {
    const stage = createStage();
    let settle!: () => void;
    stage.mount(() =>
      usePersisted(tickloom.useRepeat(() => new Promise<void>((r) => (settle = r)), '1s', { mode: 'gap', times: 1 })),
    );
    await stage.clock.advance(1000);
    localStorage.clear();
    act(() => stage.scheduler().pause());
    await act(async () => settle());
    expect(localStorage.getItem('k')).toBe(null);
  });

  test('a pause of the scope is one write, however many components share the key', async () => {
    const stage = createStage();
    const Subject = () => (usePersisted(tickloom.useTimeout(noop, '60s')), null);
    stage.show(
      <>
        <Subject />
        <Subject />
        <Subject />
        <Subject />
        <Subject />
      </>,
    );
    await stage.clock.advance(1000);
    const spy = vi.spyOn(Storage.prototype, 'setItem');
    act(() => stage.scheduler().pause());
    const writes = spy.mock.calls.length;
    spy.mockRestore();
    expect(writes).toBe(1);
  });

  test('a child that persists its parent’s timeout remounts after it fired', async () => {
    const stage = createStage();
    const Child = ({ timer }: { timer: tickloom.Timer }) => (usePersisted(timer), null);
    const Parent = ({ open }: { open: boolean }) => {
      const t = tickloom.useTimeout(stage.noter('fire'), '1s');
      return open ? <Child timer={t} /> : null;
    };
    stage.show(<Parent open />);
    stage.show(<Parent open={false} />);
    await stage.clock.advance(2000);
    stage.show(<Parent open />);
    await stage.clock.advance(100);
    expect(stage.log).toEqual(['fire@1000']);
  });
});

describe('in several tabs', () => {
  let browser: ReturnType<typeof createBrowser>;
  let log: string[];
  beforeEach(() => {
    browser = createBrowser();
    log = [];
  });
  afterEach(() => browser.closeAll());
  async function open<S extends tickloom.Savable>(
    name: string,
    make: (library: Library, note: (t?: unknown) => void) => S,
    setup: any = {},
  ) {
    let source!: S;
    let scheduler!: tickloom.Scheduler;
    function Subject({ library }: { library: Library }) {
      scheduler = library.useScheduler();
      source = make(library, (t = '') => log.push(`${name}${t}`));
      library.usePersistedTimer(source, 'key', setup);
      return null;
    }
    const tab = await browser.open(
      (library) => (
        <library.TimerProvider timeScale={setup.timeScale}>
          <Subject library={library} />
        </library.TimerProvider>
      ),
      setup,
    );
    await browser.deliver();
    return { ...tab, tab, source, scheduler };
  }
  async function seconds(n: number) {
    while (n--) {
      await browser.pass(1000);
      await browser.deliver();
    }
    await browser.pass(0);
  }

  test.each(['null', 'paused'])('a repeat that is %s gets no calls', async (how) => {
    await open('a', (library, note) => library.useRepeat(() => note(), '1s'));
    const b = await open('b', (library, note) =>
      library.useRepeat(() => note(), how === 'null' ? null : '1s', { paused: how === 'paused' }),
    );
    await seconds(2);
    expect([b.source.status, log]).toEqual([how === 'null' ? 'idle' : 'paused', ['a', 'a']]);
  });

  test("'one-tab': a tab whose delay is null does not take the calls", async () => {
    const calls = 'one-tab';
    await open('a', (library, note) => library.useRepeat(() => note(), '1s'), { calls, hidden: true });
    await open('b', (library, note) => library.useRepeat(() => note(), null), { calls });
    await seconds(3);
    expect(log).toEqual(['a', 'a', 'a']);
  });

  test('a hidden tab that drew no frame does not roll a frame timer back', async () => {
    const make = (library: Library) => library.useFrameTimer(noop, 100);
    const a = await open('a', make);
    const b = await open('b', make, { hidden: true });
    await a.run(() => {
      for (let i = 0; i < 15; i++) a.clock.step(0);
    });
    await a.close();
    await browser.deliver();
    const { elapsed } = browser.saved('key');
    await b.close();
    expect([elapsed, browser.saved('key').elapsed]).toEqual([15, 15]);
  });

  test('opening a second tab does not move a slowed timer on', async () => {
    const make = (library: Library, note: () => void) => library.useTimeout(() => note(), '60s');
    const a = await open('a', make, { timeScale: 0.25 });
    await browser.pass(80_000);
    expect(a.source.remaining).toBe(40_000);
    await open('b', make, { timeScale: 0.25, hidden: true });
    await browser.pass(0);
    expect([a.source.remaining, log]).toEqual([40_000, []]);
  });

  test("a slow tab's 'gap' repeat does not write over a finished one", async () => {
    const make = (library: Library, note: (t?: unknown) => void) =>
      library.useRepeat(() => note(), '1s', { mode: 'gap', times: 3, onDone: () => note(' done') });
    const [a, b] = [await open('a', make), await open('b', make, { hidden: true })];
    for (let i = 0; i < 3; i++) {
      await browser.pass(1000, [a.tab]);
      await browser.deliver();
    }
    expect(browser.saved('key').status).toBe('done');
    await browser.pass(0, [b.tab]);
    await browser.deliver();
    expect([browser.saved('key').status, browser.saved('key').count]).toEqual(['done', 3]);
  });

  test('a released save in two tabs: following a tick aborts no signal', async () => {
    const make = (library: Library) => library.useRepeat(noop, '1s');
    await (await open('old', make)).close();
    browser.storage.setItem('key', JSON.stringify({ ...browser.saved('key'), sharing: undefined }));
    const [, b] = [await open('a', make), await open('b', make)];
    const { signal } = b.source;
    await seconds(1);
    expect(signal.aborted).toBe(false);
  });

  test('sequence seek back and forward: each tab gets each step', async () => {
    const make = (library: Library, note: (t: unknown) => void) =>
      library.useSequence(
        [1, 2, 3, 4].map((n) => ({ at: n * 1000, run: () => note(n) })),
        { onDone: () => note('D') },
      );
    const [a] = [await open('a', make), await open('b', make)];
    await seconds(2);
    await a.run(() => a.source.seek(500));
    await seconds(1);
    await a.run(() => a.source.seek(3500));
    await seconds(2);
    const of = (n: string) =>
      log
        .filter((x) => x[0] === n)
        .map((x) => x[1])
        .join('');
    expect([of('a'), of('b')]).toEqual(['121234D', '121234D']);
  });

  test("a paused tab's edit keeps the timer's place", async () => {
    const make = (library: Library) => library.useTimeout(noop, '60s');
    const a = await open('a', make);
    const b = await open('b', (library) => library.useTimeout(noop, '60s', { paused: true }));
    await seconds(20);
    await b.run(() => b.source.extend(1000));
    await browser.deliver();
    expect(a.source.remaining).toBe(41_000);
  });

  test('a paused tab that never heard a write triggers a cooldown', async () => {
    const make = (paused: boolean) => (library: Library) => library.useCooldown('60s', { maxCharges: 2, paused });
    const a = await open('a', make(false));
    await a.run(a.source.trigger);
    const b = await open('b', make(true));
    await browser.pass(50_000);
    await b.run(b.source.trigger);
    await browser.deliver();
    expect(a.source.remaining).toBe(10_000);
  });

  test.each(['every-tab', 'one-tab'] as const)('storage is full for a while (%s)', async (calls) => {
    const make = (library: Library, note: (t: unknown) => void) =>
      library.useRepeat(({ count }) => note(count), '1s', { times: 5, onDone: () => note('D') });
    const [a] = [await open('a', make, { calls }), await open('b', make, { calls })];
    await seconds(1);
    const full = vi.spyOn(browser.storage, 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    await seconds(2);
    full.mockRestore();
    await seconds(3);
    const of = (n: string) =>
      log
        .filter((x) => x[0] === n)
        .map((x) => x[1])
        .join('');
    expect([of('a'), of('b'), a.errors.length]).toEqual(['12345D', calls === 'one-tab' ? '' : '12345D', 1]);
  });
});
