import { createManualClock, createScheduler } from 'tickloom/core';
import { describe, expect, test, vi } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

describe('never early, in order', () => {
  test('ties across scopes go in the order scheduled', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const scopes = [0, 1, 2, 3].map(() => scheduler.scope());
    for (const scope of scopes) scope.timeout(() => {}, 200);
    for (const index of [2, 0, 3, 1]) scopes[index]!.timeout(noter(`${index}`), 100);
    clock.advance(100);
    expect(log).toEqual(['2@100', '0@100', '3@100', '1@100']);
  });

  test('timers fire at their deadlines, ties in the order scheduled', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.timeout(noter('A'), 4000);
    scheduler.timeout(noter('B'), 4000);
    scheduler.timeout(noter('C'), 4500);
    scheduler.repeat(noter('repeat'), 1500);
    clock.advance(4500);
    expect(log).toEqual(['repeat@1500', 'repeat@3000', 'A@4000', 'B@4000', 'C@4500', 'repeat@4500']);
  });

  test('sixty default steps make one second, for an hour on end', () => {
    const { scheduler, clock } = createWorld();
    const timer = scheduler.repeat(() => {}, '1s');
    const counts = new Set();
    for (let second = 1; second <= 3600; second++) {
      for (let frame = 0; frame < 59; frame++) clock.step();
      counts.add(second - timer.count);
      clock.step();
      counts.add(second - timer.count + 1);
    }
    expect(counts).toEqual(new Set([1]));
  });

  test('in one long wake, timers fire in the order in which they fell due, across scopes and schedulers', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.scope({ timeScale: 0.5 }).timeout(noter('slow'), 200);
    scheduler.timeout(noter('date'), { until: clock.wallTime + 350 });
    scheduler.timeout(noter('plain'), 300);
    createScheduler({ clock }).timeout(noter('other'), 270);
    scheduler.scope({ timeScale: 4 }).timeout(noter('fast'), 1000);
    clock.step(1000);
    expect(log).toEqual(['fast@1000', 'other@1000', 'plain@1000', 'date@1000', 'slow@1000']);
  });

  test('a scale changed during a wake does not reorder what had already fallen due', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const scope = scheduler.scope();
    scheduler.timeout(() => (scope.timeScale = 100), 10);
    scope.timeout(noter('first'), 20);
    scheduler.timeout(noter('second'), 30);
    clock.step(100);
    expect(log).toEqual(['first@100', 'second@100']);
  });

  test('timers, frame timers, everyFrame by order, and posts follow one another', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.post(noter('post'));
    scheduler.everyFrame(noter('late'), { order: 1 });
    scheduler.everyFrame(noter('early'), { order: -1 });
    scheduler.frames(noter('frames'), 1);
    scheduler.timeout(noter('timeout'), 5);
    clock.step(10);
    expect(log).toEqual(['timeout@10', 'frames@10', 'early@10', 'late@10', 'post@10']);
  });

  test('0 and less are due at the next wake, 30 days on day 30, and Infinity never', () => {
    const { scheduler, clock, log, noter } = createWorld();
    for (const delay of [Infinity, '30d', 0, -5] as const) scheduler.timeout(noter(String(delay)), delay);
    expect(log).toEqual([]);
    clock.advance('365d');
    expect([log, scheduler.size]).toEqual([['0@0', '-5@0', '30d@2592000000'], 1]);
  });
});

describe('never synchronous', () => {
  test('what is scheduled during a wake runs in a later one', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.timeout(() => {
      scheduler.timeout(noter('timeout'), 0);
      scheduler.timeout(noter('past'), { until: 0 });
      scheduler.frames(noter('frames'), 0);
      scheduler.everyFrame(noter('everyFrame'));
      scheduler.post(noter('post'));
    }, 1);
    clock.step(10);
    expect(log).toEqual([]);
    clock.step(10);
    expect(log).toEqual(['past@20', 'timeout@20', 'frames@20', 'everyFrame@20', 'post@20']);
  });

  test('what is cancelled or paused during a wake does not fire in it, even if resumed', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const scope = scheduler.scope();
    scheduler.timeout(() => {
      cancelled.cancel();
      for (const held of [paused, scope]) {
        held.pause();
        held.resume();
      }
    }, 1);
    const cancelled = scheduler.timeout(noter('cancelled'), 2);
    const paused = scheduler.timeout(noter('paused'), 3);
    scope.timeout(noter('scoped'), 4);
    clock.step(10);
    clock.step(10);
    expect(log).toEqual(['paused@20', 'scoped@20']);
  });
});

describe('errors stay local', () => {
  test('a throw is reported once, with its label, and the others fire', () => {
    const { scheduler, clock, log, noter, errors } = createWorld();
    scheduler.timeout(() => fail(), 100, { label: 'A' });
    scheduler.timeout(noter('B'), 100);
    scheduler.timeout(noter('C'), 100);
    clock.advance(100);
    expect([log, errors]).toEqual([['B@100', 'C@100'], [{ error: new Error('boom'), label: 'A' }]]);
  });

  test('rejections, listeners, posts and onDone are reported too, and a repeat goes on', async () => {
    const { scheduler, clock, errors } = createWorld();
    const scope = scheduler.scope({ label: 'scene' });
    scope.repeat(async () => fail('call'), 10, { times: 2, onDone: () => fail('done') });
    scope.timeout(() => {}, 5).subscribe(() => fail('listener'));
    scope.post(() => fail('post'));
    await clock.advanceAsync(20);
    expect(errors.map(({ error, label }) => `${label} ${error.message}`).sort()).toEqual(
      ['call', 'call', 'done', 'listener', 'post'].map((message) => `scene ${message}`),
    );
  });

  test("a rejection with the timer's own abort reason is no error", async () => {
    const { scheduler, clock, errors, log, note } = createWorld();
    const timer = scheduler.timeout(async ({ signal }) => {
      await scheduler.wait(Infinity, { signal });
      note('aborted');
      signal.throwIfAborted();
    }, 10);
    await clock.advanceAsync(10);
    timer.cancel();
    await clock.advanceAsync(0);
    expect([log, errors]).toEqual([['aborted@10'], []]);
  });

  test.each([undefined, () => fail('boom')])('with no onError, or one that throws, the console hears', (onError) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const clock = createManualClock();
    createScheduler({ clock, onError }).timeout(() => fail(), 0);
    clock.step();
    expect(logged.mock.calls).toEqual([[new Error('boom')]]);
    logged.mockRestore();
  });
});

describe('post', () => {
  test('it is first in, first out, and ignores pause, scale and visibility', () => {
    const { scheduler, clock, log, noter } = createWorld({ paused: true, timeScale: 0 });
    clock.hidden = true;
    for (const name of 'abc') scheduler.post(noter(name));
    clock.step(1);
    expect(log).toEqual(['a@1', 'b@1', 'c@1']);
  });

  test("clear drops the scope's own posts, and no others", () => {
    const { scheduler, clock, log, noter } = createWorld();
    const scope = scheduler.scope();
    scope.post(noter('dropped'));
    scheduler.post(noter('kept'));
    scope.clear();
    scope.post(noter('later'));
    clock.step(1);
    expect(log).toEqual(['kept@1', 'later@1']);
  });
});
