import { act, cleanup, fireEvent } from '@testing-library/react';
import { type useIdle, useSessionTimeout } from 'tickloom';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createBrowser, type Library } from '../support/simulated-tabs.tsx';
import { createStage } from '../support/stage.tsx';
import { fail } from '../support/world.ts';

beforeEach(() => localStorage.clear());

const HOUR = 3_600_000;

function visit(later = 0, first: any = {}) {
  cleanup();
  const stage = createStage();
  const statuses: string[] = [];
  stage.clock.wallTime += later;
  const subject = stage.mount(function useSubject({ session = 'secret-token', after = '10s', ...options }: any = {}) {
    const idle = useSessionTimeout(session, after, { onTimeout: stage.noter('onTimeout'), ...options });
    statuses.push(idle.status);
    return idle;
  }, first);
  return { ...stage, ...subject, statuses };
}

test('it warns, ends, and nothing revives it; only a hash is stored', async () => {
  const { clock, log, result, statuses } = visit(0, { warnBefore: '2s' });
  await clock.advance('9s');
  act(result.current.reset);
  await clock.advance('10s');
  fireEvent.keyDown(document.body);
  act(result.current.reset);
  await clock.advance('1m');
  expect([log, statuses.filter((status, index) => status !== statuses[index - 1])]).toEqual([
    ['onTimeout@19000'],
    ['active', 'warning', 'active', 'warning', 'idle'],
  ]);
  expect(JSON.stringify(localStorage)).not.toContain('secret');
});

test('the time runs on while the page is closed, and it stays over, even with a longer limit or an earlier clock', async () => {
  visit();
  expect(visit(4000).result.current.timer.remaining).toBe(6000);
  for (const [later, after] of [
    [8 * HOUR, '10s'],
    [8 * HOUR, '1d'],
    [0, '10s'],
  ] as const) {
    const { clock, log, result } = visit(later, { after });
    fireEvent.keyDown(document.body);
    await clock.advance(0);
    expect([log, result.current.status]).toEqual([['onTimeout@0'], 'idle']);
  }
});

test('a longer limit or a pause revives no session whose time has passed', async () => {
  visit();
  const closed = visit(HOUR, { after: '1d' });
  await closed.clock.advance(0);
  const asleep = visit(0, { session: 2 });
  asleep.result.current.timer.pause();
  asleep.clock.wallTime += HOUR;
  asleep.update({ session: 2, after: '1d' });
  await asleep.clock.advance(0);
  expect([closed.log, asleep.log]).toEqual([['onTimeout@0'], ['onTimeout@0']]);
});

test('a limit that was made longer holds on the next load', async () => {
  const { update, clock } = visit();
  update({ after: '1d' });
  await clock.advance('2s');
  expect(visit(HOUR, { after: '1d' }).result.current.timer.remaining).toBe(23 * HOUR);
});

test('it ends beside a later session, though the storage was cleared while it went on', async () => {
  const { mount, clock, log, noter } = createStage();
  const { update } = mount((admin: string | null) => {
    useSessionTimeout('main', '10s', { onTimeout: noter('main') });
    useSessionTimeout(admin, '5s', { onTimeout: noter('admin') });
  }, null);
  await clock.advance('2s');
  localStorage.clear();
  fireEvent.keyDown(document.body);
  update('admin');
  await clock.advance('1m');
  expect(log).toEqual(['admin@7000', 'main@12000']);
});

test('a new session starts afresh, and no render shows it as over', async () => {
  const { clock, log, update, statuses } = visit();
  await clock.advance('15s');
  statuses.length = 0;
  update({ session: null });
  await clock.advance('15s');
  update({ session: 2 });
  await clock.advance(9999);
  expect(new Set(statuses)).toEqual(new Set(['active']));
  await clock.advance(1);
  expect(log).toEqual(['onTimeout@10000', 'onTimeout@40000']);
});

test('it stays over if signing out clears the storage', async () => {
  await visit(0, { onTimeout: () => localStorage.clear() }).clock.advance('10s');
  const { clock, log } = visit(11_000);
  await clock.advance(0);
  expect(log).toEqual(['onTimeout@0']);
});

test('a limit that is shortened during the warning ends it on time', async () => {
  const { clock, log, update, result } = visit(0, { warnBefore: '4s' });
  await clock.advance('7s');
  update({ warnBefore: '4s', after: '8s' });
  expect(result.current.status).toBe('warning');
  await clock.advance('5s');
  expect(log).toEqual(['onTimeout@8000']);
});

test.each<[any, string]>([
  [{ after: 'soon' }, 'after'],
  [{ after: null }, 'after'],
  [{ warnBefore: '1h' }, 'warnBefore'],
  [{ events: 'click' }, 'events'],
  [{ session: {} }, 'session'],
])('%j is reported once, and keeps no session alive', async (bad, argument) => {
  visit();
  const { clock, log, errors, update } = visit(0, bad);
  await clock.advance('5s');
  update(bad);
  await clock.advance('5s');
  expect([log, errors]).toEqual([
    ['onTimeout@10000'],
    [expect.stringContaining(`useSessionTimeout: ${argument} must be`)],
  ]);
});

test('with a storage that is blocked, a remount is still no activity', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => fail('blocked'));
  expect(visit(0, { session: 'unstored' }).errors).toEqual(['blocked']);
  const { clock, log } = visit(4000, { session: 'unstored' });
  await clock.advance('6s');
  expect(log).toEqual(['onTimeout@6000']);
  // A write that succeeds takes the place of what was kept in memory.
  vi.restoreAllMocks();
  visit();
});

test("a write that failed does not hide another tab's later activity", async () => {
  const { clock, log, result } = visit();
  const key = localStorage.getItem('tickloom-sessions')!;
  await clock.advance('2s');
  vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => fail('full'));
  act(result.current.reset);
  await clock.advance('5s');
  localStorage.setItem(key, `${clock.wallTime} ${clock.wallTime} 10000`);
  await clock.advance('1m');
  expect(log).toEqual(['onTimeout@17000']);
});

test("a session whose limit is late goes by its own stored one, and not by the last session's", async () => {
  visit(0, { session: 'long', after: '8h' });
  const { update, clock, log } = visit(HOUR, { session: 'short' });
  update({ session: 'long', after: null });
  await clock.advance('1m');
  expect(log).toEqual([]);
});

test('it keeps the latest hundred sessions', () => {
  const { update } = visit();
  for (let session = 1; session <= 120; session++) update({ session });
  expect(localStorage).toHaveLength(101);
});

describe('in two tabs', () => {
  test.each([false, true])(
    'a frozen one does not end the session that began since (storage cleared: %s)',
    async (clears) => {
      const browser = createBrowser();
      const calls: string[] = [];
      const sessions = { frozen: 'first', used: 'first' };
      function Guard({ library, name }: { library: Library; name: keyof typeof sessions }) {
        library.useSessionTimeout(sessions[name], '10s', { onTimeout: () => calls.push(name) });
        return null;
      }
      const frozen = await browser.open((library) => <Guard library={library} name="frozen" />);
      const used = await browser.open((library) => <Guard library={library} name="used" />);
      await browser.pass(10_000, [used]);
      if (clears) await used.run(browser.storage.clear);
      sessions.used = 'second';
      await used.show();
      await browser.pass(1000, [frozen]);
      await browser.closeAll();
      expect(calls).toEqual(['used']);
    },
  );

  test("useIdle finds nobody idle when the clock is set back, or a server's offset arrives", async () => {
    const browser = createBrowser();
    let [offset, calls] = [0, 0];
    const Presence = ({ useHook }: { useHook: typeof useIdle }) => (
      useHook('10s', { shareAs: 'here', onIdle: () => calls++ }),
      null
    );
    const app = (library: Library) => (
      <library.TimerProvider getWallTime={() => browser.tabs[0]!.clock.wallTime + offset}>
        <Presence useHook={library.useIdle} />
      </library.TimerProvider>
    );
    const [used] = [await browser.open(app), await browser.open(app)];
    for (let second = 1; second <= 40; second++) {
      if (second === 5) browser.sleep(-HOUR);
      if (second === 20) offset = HOUR;
      await used.send('mousemove', { screenX: second });
      await browser.pass(1000);
      await browser.deliver();
    }
    const whileActive = calls;
    await browser.pass(9000);
    await browser.closeAll();
    expect([whileActive, calls]).toEqual([0, 2]);
  });
});
