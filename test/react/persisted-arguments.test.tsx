import { act, fireEvent, screen } from '@testing-library/react';
import { useEffect, useLayoutEffect } from 'react';
import * as tickloom from 'tickloom';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../support/idle-game.ts';
import { createBrowser, type Library } from '../support/simulated-tabs.tsx';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

beforeEach(() => localStorage.clear());

type Note = (name: unknown) => void;

/** Mounts a persisted source, on a page that is loaded this long after the first. */
function visit<Source extends tickloom.Savable, Props>(
  useSource: (props: Props, note: Note) => Source,
  props: Props,
  later = 0,
  providerProps: tickloom.TimerProviderProps = {},
) {
  const stage = createStage(providerProps);
  stage.clock.wallTime += later;
  const subject = stage.mount(function useSubject(props: Props) {
    const source = useSource(props, stage.note);
    return { source, ...tickloom.usePersistedTimer(source, 'key') };
  }, props);
  return {
    ...stage,
    ...subject,
    source: subject.result.current.source,
    restored: () => subject.result.current.restored,
  };
}

const useQuiz = (delay: tickloom.Delay | null, note: Note) => tickloom.useTimeout(() => note('end'), delay);
const useChest = ([duration, maxCharges]: [tickloom.Duration | null, number?]) =>
  tickloom.useCooldown(duration, { maxCharges });

describe('a save waits for its arguments', () => {
  test.each([
    [9 * 60_000, ['end@60000']],
    [HOUR, ['end@200']],
  ])('a timeout whose delay is fetched, %d ms after it began', async (later, calls) => {
    visit(useQuiz, '10m').unmount();
    const text = localStorage.getItem('key');
    const { clock, update, log, restored } = visit(useQuiz, null, later);
    await clock.advance(200);
    expect([restored(), localStorage.getItem('key')]).toEqual([false, text]);
    update('10m');
    await clock.advance('20m');
    expect([restored(), log]).toEqual([true, calls]);
  });

  test.each<[string, (late: boolean, note: Note) => tickloom.Savable]>([
    ['repeat', (late, note) => tickloom.useRepeat(() => note('call'), late ? null : '10m')],
    ['sequence', (late) => tickloom.useSequence(late ? null : [{ at: '10m' }])],
    ['frame timer', (late) => tickloom.useFrameTimer(() => {}, late ? null : 600_000)],
  ])('so does a %s, at mount or for one render', async (name, useSource) => {
    const first = visit(useSource, false);
    await first.clock.advance(100);
    first.update(true);
    first.update(false);
    const { remaining } = first.source;
    first.unmount();
    const second = visit(useSource, true, 100);
    second.update(false);
    const expected = 600_000 - (name === 'frame timer' ? 10 : 100);
    expect([remaining, second.source.remaining]).toEqual([expected, expected]);
  });

  test('a timeout that has its delay from restart alone still comes back', () => {
    const first = visit(useQuiz, null);
    act(() => first.source.restart('30s'));
    first.unmount();
    const { source, restored } = visit(useQuiz, null, 10_000);
    expect([source.remaining, restored()]).toEqual([20_000, true]);
  });

  test('charges outlast a maxCharges that is late, and a duration that is null for one render', async () => {
    const first = visit(useChest, ['1h', 5]);
    act(() => void first.source.trigger());
    first.unmount();
    const { source, update, clock } = visit(useChest, ['1h'], 1000);
    await clock.advance(1000);
    for (const props of [['1h', 5], [null, 5], ['1h', 5], ['1h'], ['1h', 5]]) update(props as any);
    expect([source.charges, source.remaining, JSON.parse(localStorage.getItem('key')!).count]).toEqual([
      4,
      HOUR - 2000,
      4,
    ]);
  });

  test('a charge that is added for good starts empty, as on any cooldown', () => {
    const { source, update } = visit(useChest, ['1h', 2]);
    act(() => void (source.trigger(), source.reset()));
    update(['1h', 3]);
    expect(source.charges).toBe(2);
  });

  test('stacks outlast a maxStacks that is late, and no tick is repeated', async () => {
    const usePoison = (maxStacks: number, note: Note) =>
      tickloom.useBuff('10s', { maxStacks, tick: '1s', onTick: note });
    const first = visit(usePoison, 5);
    act(() => first.source.apply({ stacks: 4 }));
    first.unmount();
    const { clock, update, log } = visit(usePoison, 1);
    await clock.advance(1500);
    update(5);
    await clock.advance(1000);
    expect(log).toEqual(['1@1000', '4@2000']);
  });
});

test.each([useEffect, useLayoutEffect])("a child's mount effect finds the cooldown restored", (useSomeEffect) => {
  const results: boolean[] = [];
  function Child({ chest }: { chest: tickloom.Cooldown }) {
    useSomeEffect(() => void results.push(chest.trigger()), [chest]);
    return null;
  }
  const Keeper = ({ chest }: { chest: tickloom.Cooldown }) => (
    tickloom.usePersistedTimer(chest, 'key'),
    (<Child chest={chest} />)
  );
  const Parent = () => <Keeper chest={tickloom.useCooldown('24h')} />;
  for (let load = 0; load < 3; load++)
    createStage()
      .show(<Parent />)
      .unmount();
  expect(results.filter(Boolean)).toEqual([true]);
});

test.each([
  ['has moved wins', 5 * HOUR, [`end@${5 * HOUR}`]],
  ['is as it was keeps an extension', HOUR, [`end@${HOUR + 5000}`]],
])('a date that %s', async (_, offset, calls) => {
  const first = visit(useQuiz, { until: START + HOUR });
  act(() => first.source.extend(5000));
  first.unmount();
  const { clock, log } = visit(useQuiz, { until: START + offset });
  clock.hidden = true;
  await clock.advance('6h');
  expect(log).toEqual(calls);
});

test('clear() leaves a persisted timer alone', () => {
  const { source, scheduler } = visit(useChest, ['24h']);
  act(() => void source.trigger());
  act(() => scheduler().clear());
  expect([source.ready, JSON.parse(localStorage.getItem('key')!).count]).toEqual([false, 0]);
});

test('a hit-stop is no pause in the save', () => {
  const first = visit(useQuiz, '10m');
  act(() => first.scheduler().pauseFor('80ms'));
  act(() => first.source.extend(1));
  first.unmount();
  expect(visit(useQuiz, '10m', 60_000).source.remaining).toBe(540_001);
});

test('sleep in a hidden page counts once, unscaled', async () => {
  const { clock, source } = visit(useChest, ['24h'], 0, { timeScale: 2 });
  act(() => void source.trigger());
  clock.hidden = true;
  clock.wallTime += 8 * HOUR;
  await clock.advance(0);
  expect(source.remaining).toBe(16 * HOUR);
});

test('a prerendered page reads nothing, writes nothing and lets no time pass', async () => {
  Object.assign(document, { prerendering: true });
  onTestFinished(() => void Object.assign(document, { prerendering: false }));
  const read = vi.spyOn(Storage.prototype, 'getItem');
  const { clock, log, restored } = visit(useQuiz, '10s');
  await clock.advance('1m');
  expect([log, restored(), read.mock.calls, localStorage.length]).toEqual([[], false, [], 0]);
  Object.assign(document, { prerendering: false });
  act(() => void document.dispatchEvent(new Event('prerenderingchange')));
  await clock.advance('1m');
  expect([log, restored()]).toEqual([['end@70000'], true]);
});

test('until the wall time is known a cooldown is not ready, and a device clock that is ahead opens no chest', async () => {
  const first = visit(useChest, ['24h']);
  act(() => void first.source.trigger());
  first.unmount();
  let serverTime: number | null = null;
  const { source, clock, restored, errors } = visit(useChest, ['24h'], 48 * HOUR, { getWallTime: () => serverTime });
  expect([source.ready, source.trigger(), restored()]).toEqual([false, false, false]);
  serverTime = START + HOUR;
  await clock.advance(900);
  expect([source.ready, source.remaining, restored(), errors]).toEqual([
    false,
    expect.closeTo(23 * HOUR, -3.5),
    true,
    [],
  ]);
});

test("a server's word that comes while the save waits wins over it, unless it was refused", async () => {
  const left = [];
  for (const remaining of ['soon', '5h']) {
    localStorage.clear();
    const first = visit(useChest, ['24h']);
    act(() => void first.source.trigger());
    first.unmount();
    let serverTime: number | null = null;
    const { source, clock, unmount } = visit(useChest, ['24h'], 0, { getWallTime: () => serverTime });
    const sync = () => source.sync({ charges: 0, remaining: remaining as tickloom.Duration });
    if (remaining === 'soon') expect(sync).toThrow('sync: remaining');
    else act(sync);
    serverTime = START + HOUR;
    await clock.advance(900);
    left.push(Math.round(source.remaining / HOUR));
    unmount();
    left.push(Math.round(visit(useChest, ['24h'], 2 * HOUR).source.remaining / HOUR));
  }
  expect(left).toEqual([23, 22, 5, 4]);
});

test('what begins after sleep is saved again once the server has confirmed the sleep', async () => {
  let unconfirmed = 0;
  const getWallTime = (): number => (page?.clock.wallTime ?? START) - unconfirmed;
  let page: { clock: { wallTime: number } } | undefined = undefined;
  const { source, clock } = (page = visit(useChest, ['24h'], 0, { getWallTime }));
  clock.wallTime += unconfirmed = 8 * HOUR;
  await clock.advance('2s');
  act(() => void source.trigger());
  unconfirmed = 0;
  await clock.advance('2s');
  const other = visit(useChest, ['24h'], 8 * HOUR + 4000);
  expect([source.remaining, other.source.remaining]).toEqual([24 * HOUR - 2000, 24 * HOUR - 2000]);
});

test('a sync while the save waits sets the timer going', async () => {
  const { source, clock } = visit(useChest, ['24h'], 0, { getWallTime: () => null });
  act(() => source.sync({ charges: 0, remaining: '40s' }));
  await clock.advance('15s');
  expect(source.remaining).toBe(25_000);
});

test('a date that is synced after sleep is saved again once the server has confirmed the sleep', async () => {
  const device = { clock: { wallTime: START }, unconfirmed: 0 };
  const delay = { until: START + 24 * HOUR };
  const page = visit(useQuiz, delay, 0, { getWallTime: () => device.clock.wallTime - device.unconfirmed });
  device.clock = page.clock;
  page.clock.wallTime += device.unconfirmed = 8 * HOUR;
  act(() => page.source.sync({ remaining: '6h' }));
  device.unconfirmed = 0;
  await page.clock.advance('2s');
  page.unmount();
  expect(visit(useQuiz, delay, 9 * HOUR).source.remaining).toBe(5 * HOUR);
});

test('a schedule calls once on load, with the latest date that passed while the page was closed', async () => {
  const useReset = (_: unknown, note: Note) =>
    tickloom.useSchedule((date) => note((+date - START) / HOUR), { every: '1d' });
  const logs = [];
  for (const hours of [1, 5, 54, 55]) {
    const { clock, log, unmount } = visit(useReset, undefined, hours * HOUR);
    await clock.advance(0);
    logs.push(log);
    unmount();
  }
  expect(logs).toEqual([[], [], ['48@0'], []]);
});

test('useNow rounds in local time', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { clock, mount } = createStage();
  // Summer time begins on this day.
  clock.wallTime = Date.parse('2027-03-14T20:00Z');
  clock.hidden = true;
  const { result } = mount(() => tickloom.useNow('1d'));
  const days = [result.current];
  await clock.advance('8h');
  expect([...days, result.current].map((time) => new Date(time).toISOString())).toEqual([
    '2027-03-14T05:00:00.000Z',
    '2027-03-15T04:00:00.000Z',
  ]);
});

test('a button spends a persisted cooldown, where there are no locks too', () => {
  const onTrigger = vi.fn();
  function Chest() {
    const chest = tickloom.useCooldown('24h');
    tickloom.usePersistedTimer(chest, 'key');
    return <tickloom.CooldownButton cooldown={chest} onTrigger={onTrigger} />;
  }
  createStage().show(<Chest />);
  for (let press = 0; press < 2; press++) fireEvent.click(screen.getByRole('button'));
  expect(onTrigger).toHaveBeenCalledOnce();
});

test.each([0, 500])("a button's release waits for its claim, with a buffer of %d", async (buffer) => {
  const grants: (() => void)[] = [];
  const request = (_name: string, _options: unknown, proceed: (lock: object) => unknown) =>
    new Promise<void>((grant) => grants.push(grant)).then(() => proceed({}));
  Object.assign(navigator, { locks: { request } });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'locks'));
  const { show, clock, log, noter } = createStage();
  let chest!: tickloom.Cooldown;
  function Chest() {
    chest = tickloom.useCooldown(300);
    tickloom.usePersistedTimer(chest, `chest ${buffer}`);
    const callbacks = { onTrigger: noter('trigger'), onRelease: noter('release') };
    return <tickloom.CooldownButton cooldown={chest} hotkey="q" pressOn="down" buffer={buffer} {...callbacks} />;
  }
  show(<Chest />);
  if (buffer) act(() => void chest.trigger());
  fireEvent.keyDown(document.body, { key: 'q' });
  await clock.advance(400);
  fireEvent.keyUp(document.body, { key: 'q' });
  expect(log).toEqual([]);
  await act(async () => grants.forEach((grant) => grant()));
  expect(log).toEqual(['trigger@400', 'release@400']);
});

describe('in two tabs', () => {
  let browser: ReturnType<typeof createBrowser>;
  beforeEach(() => void (browser = createBrowser()));
  afterEach(() => browser.closeAll());

  async function open<Source extends tickloom.Savable>(useSource: (library: Library) => Source) {
    let result!: tickloom.PersistedHandle & { source: Source };
    function Subject({ library }: { library: Library }) {
      const source = useSource(library);
      result = { source, ...library.usePersistedTimer(source, 'key') };
      return null;
    }
    return { tab: await browser.open((library) => <Subject library={library} />), ...result };
  }

  test.each([
    [1, [true, false]],
    [2, [true, true]],
  ])('two claims on %d charges spend no more than those, though the storage is late', async (maxCharges, expected) => {
    const useSource = (library: Library) => library.useCooldown('1h', { maxCharges });
    const [a, b] = [await open(useSource), await open(useSource)];
    const late = vi.spyOn(browser.storage, 'getItem').mockReturnValue(null);
    const results: boolean[] = [];
    for (const [index, { tab, claim }] of [a, b].entries())
      await tab.run(() => void claim().then((won) => (results[index] = won)));
    await browser.deliverLocks();
    late.mockRestore();
    await browser.deliver();
    await browser.pass(100);
    await browser.deliver();
    expect([results, a.source.charges, b.source.charges]).toEqual([expected, 0, 0]);
  });

  test('each gets the date of a schedule once', async () => {
    const dates: number[] = [];
    const useSource = (library: Library) => library.useSchedule((date) => dates.push(+date - START), { every: '1s' });
    const [a] = [await open(useSource), await open(useSource)];
    await browser.pass(1000, [a.tab]);
    await browser.deliver();
    await browser.pass(1000);
    await browser.deliver();
    expect(dates.sort()).toEqual([1000, 1000, 2000, 2000]);
  });

  test('the steps that one has missed take linear time to make', async () => {
    let comparisons = 0;
    const steps = Array.from({ length: 500 }, (_, at) => ({ at: 1 + at, run: () => {} }));
    const [a] = [
      await open((library) => library.useSequence(steps)),
      await open((library) => library.useSequence(steps)),
    ];
    await browser.pass(1000, [a.tab]);
    await browser.deliver();
    const { sort } = Array.prototype;
    const spy = vi.spyOn(Array.prototype, 'sort').mockImplementation(function (this: unknown[], compare) {
      comparisons += this.length;
      return sort.call(this, compare);
    });
    await browser.pass(0);
    spy.mockRestore();
    expect(comparisons).toBeLessThan(5 * steps.length);
  });
});
