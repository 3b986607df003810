import { act } from '@testing-library/react';
import {
  createFixedStep,
  createScheduler,
  persistGame,
  type PersistGameOptions,
  type SchedulerOptions,
  usePersistedGame,
} from 'tickloom';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import fixture from '../core/fixtures/game-v2.json';
import { AFTER_8_HOURS, HOUR, loadMine } from '../support/idle-game.ts';
import { createBrowser, type Library } from '../support/simulated-tabs.tsx';
import { createStage } from '../support/stage.tsx';
import { createWorld, fail } from '../support/world.ts';

const stored = (key = 'key') => JSON.parse(localStorage.getItem(key)!);
const leavePage = () => window.dispatchEvent(new Event('pagehide'));

describe('persistGame', () => {
  const ends: (() => void)[] = [];
  beforeEach(() => localStorage.clear());
  afterEach(() => ends.splice(0).forEach((end) => end()));

  function visit(later = 0, options: PersistGameOptions = {}, around: SchedulerOptions = {}, load = loadMine) {
    const world = createWorld(around);
    world.clock.wallTime += later;
    const saved = persistGame(world.scheduler, 'key', load, options);
    ends.push(saved.dispose);
    return { ...world, saved };
  }

  test.for([
    new Map([[1, new Set([{ charges: Infinity }])]]),
    new Set(['sword']),
    -Infinity,
    NaN,
    10n ** 30n,
    [null, 'Infinity', { value: 1 }],
    undefined,
  ])('gives %s back as it was, as the state or inside it', (value) => {
    for (const state of [value, { hero: { bag: value } }]) {
      localStorage.clear();
      const first = visit(0, {}, {}, () => ({ snapshot: () => ({ state, timers: {} }) }));
      first.saved.dispose();
      const second = visit(0, {}, {}, (_, found) => ({ found, snapshot: () => ({ state: found, timers: {} }) }));
      second.clock.advance(100);
      expect(second.saved.game.found).toEqual(state);
      expect([...first.errors, ...second.errors]).toEqual([]);
      second.saved.dispose();
    }
  });

  test('does not claim to be playing once it is disposed', () => {
    const { saved } = visit();
    const heard = [saved.status];
    saved.subscribe(() => heard.push(saved.status));
    saved.dispose();
    saved.dispose();
    expect([heard, saved.game]).toEqual([['playing', 'loading'], undefined]);
  });

  test.each([{}, { paused: true }, { timeScale: 3 }, { realTime: true }])(
    'plays the time away out, whatever is around it (%j)',
    (around) => {
      visit(0, {}, around).saved.dispose();
      const { saved, clock } = visit(8 * HOUR, {}, around);
      const before = [saved.status, saved.game];
      clock.step(0);
      expect([before, saved.status, saved.away, saved.game!.state]).toEqual([
        ['loading', undefined],
        'playing',
        8 * HOUR,
        AFTER_8_HOURS,
      ]);
      expect(saved.game!.world.effectiveTimeScale).toBe(around.paused ? 0 : (around.timeScale ?? 1));
    },
  );

  test.each([{}, { whenHidden: 'pause' as const }, { timeScale: 3 }, { realTime: true }])(
    'and device sleep, once (%j)',
    (around) => {
      for (const hidden of [true, false]) {
        localStorage.clear();
        const { saved, clock } = visit(0, {}, around);
        clock.hidden = hidden;
        clock.wallTime += 8 * HOUR;
        clock.step(0);
        expect([saved.game!.state, saved.away, saved.game!.world.paused]).toEqual([
          AFTER_8_HOURS,
          8 * HOUR,
          hidden && 'whenHidden' in around,
        ]);
        saved.dispose();
      }
    },
  );

  test.each([{}, { whenHidden: 'pause' as const }, { paused: true }, { timeScale: 3 }])(
    'and sleep through which the clock runs on (%j)',
    (around) => {
      for (const wakesHidden of [true, false]) {
        localStorage.clear();
        const { saved, clock } = visit(0, { maxAway: '8h' }, around);
        clock.hidden = true;
        saved.save();
        // Time passes with no wake, which no public call plays.
        (clock as any).time += 20 * HOUR;
        clock.hidden = wakesHidden;
        for (let wake = 0; wake < 2; wake++) clock.step(0);
        expect([saved.game!.state, saved.away]).toEqual([AFTER_8_HOURS, 8 * HOUR]);
        saved.dispose();
      }
    },
  );

  test('and such sleep in a visible page, on the real clock', async () => {
    const scheduler = createScheduler({ timeScale: 3 });
    scheduler.pause();
    const saved = persistGame(scheduler, 'key', loadMine, { maxAway: '8h' });
    const [now, date] = [performance.now.bind(performance), Date.now];
    const spies = [
      vi.spyOn(performance, 'now').mockImplementation(() => now() + 20 * HOUR),
      vi.spyOn(Date, 'now').mockImplementation(() => date() + 20 * HOUR),
    ];
    ends.push(() => (scheduler.dispose(), spies.forEach((spy) => spy.mockRestore())));
    saved.save();
    await expect.poll(() => saved.away, { timeout: 30_000 }).toBe(8 * HOUR);
    // Real time passes too, while it catches up.
    expect(saved.game!.state.gold).toBeCloseTo(AFTER_8_HOURS.gold, -3);
  });

  test('and tells of it once, even if the page is reloaded before it is played out', () => {
    visit().saved.dispose();
    const cutShort = visit(8 * HOUR).saved;
    cutShort.dispose();
    const aways = [9, 10].map((hours) => {
      const { saved, clock } = visit(hours * HOUR);
      clock.step(0);
      saved.dispose();
      return saved.away;
    });
    expect([cutShort.away, aways]).toEqual([0, [9 * HOUR, HOUR]]);
  });

  test('saves when its window loses the focus, perhaps to one that will take over', () => {
    visit().saved.game!.state.ore = 7;
    window.dispatchEvent(new Event('blur'));
    expect(stored().state.ore).toBe(7);
  });

  test('for the timers on a fixed step too', () => {
    let builds = 0;
    const load: any = (world: any) => {
      const build = createFixedStep(world, '1s').scheduler.timeout((timer) => (builds++, timer.restart()), '1m');
      return { snapshot: () => ({ state: null, timers: { build } }) };
    };
    visit(0, {}, {}, load).saved.dispose();
    visit(HOUR, {}, {}, load).clock.advance('2s');
    expect(builds).toBe(60);
  });

  test('and their sleep, under a paused parent, or when it is saved before a step is taken', () => {
    const load: any = (world: any, state: any = { gold: 0 }) => {
      const mine = createFixedStep(world, '1s').scheduler.repeat(({ periods }) => (state.gold += periods), '1s');
      return { state, snapshot: () => ({ state, timers: { mine } }) };
    };
    const paused = visit(0, {}, { paused: true }, load);
    paused.clock.wallTime += HOUR;
    paused.clock.step(0);
    expect(paused.saved.game!.state.gold).toBe(3600);
    paused.clock.wallTime += HOUR;
    paused.saved.dispose();
    const next = visit(2 * HOUR, {}, {}, load);
    next.clock.advance('1s');
    expect(next.saved.game!.state.gold).toBe(7201);
  });

  test('but no pause of an open page, even if its storage is blocked', () => {
    const storage = { getItem: () => fail('blocked'), setItem: () => fail('blocked') };
    const { saved, clock } = visit(0, { storage }, { paused: true });
    clock.hidden = true;
    clock.advance('5m');
    expect([saved.away, saved.game!.state.gold]).toEqual([0, 0]);
  });

  test('within maxAway', () => {
    visit().saved.dispose();
    const { saved, clock } = visit(8 * HOUR, { maxAway: '1m' });
    clock.step(0);
    clock.wallTime += HOUR;
    clock.step(0);
    expect([saved.away, saved.game!.state.gold]).toEqual([60_000, 240]);
  });

  test('but not if the game had paused its own world', () => {
    const first = visit().saved;
    first.game!.world.pause();
    first.dispose();
    const { saved } = visit(8 * HOUR);
    expect([saved.status, saved.away, saved.game!.state.gold]).toEqual(['playing', 0, 0]);
  });

  test('writes each second, on save, on leaving, and when its scheduler ends', () => {
    const { saved, clock, scheduler } = visit();
    clock.advance(1000);
    const golds = [stored().state.gold];
    for (const write of [saved.save, leavePage, () => scheduler.dispose()]) {
      saved.game!.state.gold += 10;
      write();
      golds.push(stored().state.gold);
    }
    expect([golds, stored().timers.timers.map(({ saved }: any) => saved.status)]).toEqual([
      [2, 12, 22, 32],
      ['idle', 'running', 'running', 'running', 'running'],
    ]);
  });

  test('loses nothing if it is left before it has caught up, or after sleep that it has yet to notice', () => {
    visit().saved.dispose();
    const second = visit(3 * HOUR);
    second.clock.wallTime += 5 * HOUR;
    second.saved.dispose();
    const { saved, clock } = visit(8 * HOUR);
    clock.step(0);
    expect(saved.game!.state).toEqual(AFTER_8_HOURS);
  });

  test('outlasts a clear() around it', () => {
    const { saved, scheduler, clock } = visit();
    scheduler.clear();
    clock.advance(2000);
    expect(saved.game!.state.gold).toBe(4);
  });

  test('starts a new game when its key is removed', () => {
    const { saved, clock } = visit();
    clock.advance(5000);
    localStorage.clear();
    leavePage();
    expect([saved.status, saved.game!.state.gold, stored()?.state.gold ?? 0]).toEqual(['playing', 0, 0]);
  });

  test('opens the stored fixture', () => {
    localStorage.setItem('key', JSON.stringify(fixture));
    const { saved, clock } = visit(8 * HOUR);
    clock.step(0);
    expect(saved.game!.state).toEqual(AFTER_8_HOURS);
  });

  test.each<[string, string, typeof loadMine, string]>([
    ['is damaged', '{"vers', loadMine, 'must be JSON'],
    ['is of another kind', '{"gold":5}', loadMine, 'saved.kind'],
    ['is newer', JSON.stringify({ ...fixture, version: 3 }), loadMine, 'newer tickloom'],
    [
      'has a damaged timer',
      JSON.stringify(fixture).replace('"elapsed":', '"elapsed":null,"was":'),
      loadMine,
      'elapsed',
    ],
    ['makes load throw', JSON.stringify(fixture), () => fail(), 'boom'],
  ])('a save that %s fails, is reported once, and is never written over', (_, text, load, message) => {
    localStorage.setItem('key', text);
    const { saved, clock, errors, scheduler } = visit(0, {}, {}, load);
    clock.advance(5000);
    leavePage();
    saved.save();
    expect([saved.status, String(saved.error), errors.length, scheduler.size]).toEqual([
      'failed',
      expect.stringContaining(message),
      1,
      0,
    ]);
    saved.dispose();
    expect(localStorage.getItem('key')).toBe(text);
  });

  test.each([
    ['full', { getItem: () => JSON.stringify(fixture), setItem: () => fail('full') }],
    ['blocked', { getItem: () => fail('blocked'), setItem: () => fail('blocked') }],
  ])('storage that is %s is reported once, and the game goes on', (name, storage) => {
    const { saved, clock, errors } = visit(0, { storage });
    clock.advance(5000);
    expect([saved.status, saved.game!.state.gold, errors.map(({ error }) => error.message)]).toEqual([
      'playing',
      10,
      [name],
    ]);
  });

  test('a save that could not be read at first is not written over by the new game', () => {
    let isBlocked = true;
    localStorage.setItem('key', JSON.stringify(fixture));
    const storage = {
      getItem: (key: string) => (isBlocked ? fail() : localStorage.getItem(key)),
      setItem: localStorage.setItem.bind(localStorage),
    };
    const { saved, clock } = visit(0, { storage });
    isBlocked = false;
    clock.advance(2000);
    expect([saved.status, stored()]).toEqual(['elsewhere', fixture]);
  });

  test('waits for the wall time', () => {
    let isKnown = false;
    const { saved, clock } = visit(0, {}, { getWallTime: (): number | null => (isKnown ? clock.wallTime : null) });
    clock.advance(5000);
    expect([saved.status, stored()]).toEqual(['loading', null]);
    isKnown = true;
    clock.advance(1000);
    expect(saved.status).toBe('playing');
  });
});

describe('usePersistedGame', () => {
  beforeEach(() => localStorage.clear());

  test.each([
    ['timers to play out', loadMine],
    ['none', () => ({ snapshot: () => ({ state: 0, timers: {} }) })],
  ])('tells of the time away once, in Strict Mode too, with %s', async (_, load: any) => {
    const aways = [];
    for (const hours of [0, 8, 9]) {
      const { mount, clock } = createStage();
      clock.wallTime += hours * HOUR;
      const { result, unmount } = mount(() => usePersistedGame('key', load));
      await clock.step(0);
      aways.push(result.current.away / HOUR);
      await act(async () => unmount());
    }
    expect(aways).toEqual([0, 8, 1]);
  });

  test('gives each key its own game, renders for no tick, and saves on unmount', async () => {
    const { mount, clock, errors } = createStage();
    const { result, update, unmount } = mount(
      (key: string | null) => usePersistedGame(key, (world, state) => loadMine(world, state)),
      null,
    );
    expect([result.current.status, localStorage.length]).toEqual(['loading', 0]);
    update('ann');
    const { renders } = result;
    await clock.advance(2500);
    expect(result.renders).toBe(renders);
    result.current.game!.state.ore = 7;
    update('bob');
    await clock.advance(1000);
    result.current.game!.state.ore++;
    await act(async () => unmount());
    expect([stored('ann').state, stored('bob').state, errors]).toEqual([
      { gold: 4, ore: 7, builds: 0 },
      { gold: 2, ore: 1, builds: 0 },
      [],
    ]);
  });

  test('saves its timers as running when its provider unmounts', () => {
    const { mount, show } = createStage();
    mount(() => usePersistedGame('key', loadMine)).result.current.game!.state.ore = 7;
    show(null).unmount();
    expect([stored().state.ore, stored().timers.timers.at(-1).saved.status]).toEqual([7, 'running']);
  });
});

describe('in several tabs', () => {
  let browser: ReturnType<typeof createBrowser>;
  beforeEach(() => void (browser = createBrowser()));
  afterEach(() => browser.closeAll());

  async function open() {
    const player = {} as { saved: ReturnType<typeof usePersistedGame<ReturnType<typeof load>>> };
    function load(world: ReturnType<Library['useScheduler']>, saved: unknown) {
      const state = (saved ?? { gold: 0 }) as { gold: number };
      const mine = world.repeat(({ periods }) => (state.gold += periods), '1s');
      return { state, snapshot: () => ({ state, timers: { mine } }) };
    }
    const Game = ({ library }: { library: Library }) => ((player.saved = library.usePersistedGame('key', load)), null);
    return Object.assign(player, { tab: await browser.open((library) => <Game library={library} />) });
  }

  test('the latest to open or to ask plays, and the other writes no more', async () => {
    const a = await open();
    await browser.pass(3000);
    const b = await open();
    await browser.deliver();
    await browser.pass(2000);
    expect([a.saved.status, a.saved.game, b.saved.game!.state.gold]).toEqual(['elsewhere', undefined, 5]);
    await a.tab.run(a.saved.takeOver);
    await browser.deliver();
    await browser.pass(1000);
    await b.tab.close();
    expect([b.saved.status, a.saved.game!.state.gold, browser.saved('key').state.gold]).toEqual(['elsewhere', 6, 6]);
  });

  test('a frozen tab does not undo a new game', async () => {
    await (await open()).tab.close();
    const a = await open();
    await browser.pass(5000);
    await a.tab.run(browser.storage.clear);
    const b = await open();
    await browser.pass(1000);
    expect([a.saved.status, b.saved.status, browser.saved('key').state.gold]).toEqual(['elsewhere', 'playing', 1]);
  });

  test("a frozen tab's late write neither stops the new player nor stays", async () => {
    const a = await open();
    const stale = browser.storage.getItem('key')!;
    const b = await open();
    await browser.pass(5000, [b.tab]);
    await a.tab.run(() => browser.storage.setItem('key', stale));
    await browser.deliver();
    await browser.pass(1000, [b.tab]);
    await browser.deliver();
    await browser.pass(1000);
    expect([a.saved.status, b.saved.status, browser.saved('key').state.gold]).toEqual(['elsewhere', 'playing', 7]);
  });
});
