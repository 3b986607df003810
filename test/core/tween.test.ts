import { createTween, type Ease } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

test('it calls onUpdate in each frame, ahead of everyFrame, and lands exactly, on time', async () => {
  const { scheduler, clock, log, note, noter } = createWorld({ frameMs: 10 });
  scheduler.everyFrame(noter('frame'));
  const tween = createTween(scheduler, 0.1, {
    duration: 25,
    ease: 'linear',
    onUpdate: (value) => note(value > 0.29 ? value : 'moves'),
  });
  const arrival = tween.to(0.3);
  clock.advance(25);
  expect([log, await arrival, tween.status]).toEqual([
    ['moves@10', 'frame@10', 'moves@20', 'frame@20', '0.3@25'],
    true,
    'done',
  ]);
});

test('a new target, set and cancel each cut a move short, from where it is', async () => {
  const { scheduler, clock } = createWorld();
  const tween = createTween(scheduler, { x: 0, y: 10 }, { duration: 100, ease: 'linear' });
  const moves = [tween.to({ x: 100, y: 20 })];
  clock.advance(50);
  moves.push(tween.to({ x: 0, y: 15 }, { duration: 50 }));
  clock.advance(25);
  tween.cancel();
  clock.advance(100);
  expect(tween.value).toEqual({ x: 25, y: 15 });
  moves.push(tween.to({ x: 1, y: 1 }));
  tween.set({ x: 7, y: 7 });
  expect([await Promise.all(moves), tween.value, scheduler.size]).toEqual([[false, false, false], { x: 7, y: 7 }, 0]);
});

test('it follows pause and scale, and ends on time in a hidden tab', async () => {
  const { scheduler, clock, log, note } = createWorld({ timeScale: 2 });
  const tween = createTween(scheduler, 0, { duration: 400, ease: 'linear', onUpdate: note });
  clock.hidden = true;
  void tween.to(8);
  clock.advance(50);
  tween.pause();
  clock.advance(1000);
  expect(tween.value).toBe(2);
  tween.resume();
  clock.advance(1000);
  expect(log).toEqual(['8@1200']);
});

test.each<[Ease, number[]]>([
  ['ease', [0.4085, 0.8024, 0.9605]],
  ['ease-in', [0.0935, 0.3154, 0.6219]],
  ['ease-out', [0.3781, 0.6846, 0.9065]],
  ['ease-in-out', [0.1292, 0.5, 0.8708]],
  [(t) => 2 * t, [0.5, 1, 1.5]],
])("%s is CSS's curve, or the function", (ease, expected) => {
  const { scheduler, clock } = createWorld();
  const tween = createTween(scheduler, 0, { duration: 400, ease });
  void tween.to(1);
  expect(expected.map(() => (clock.advance(100), tween.value))).toEqual(
    expected.map((each) => expect.closeTo(each, 3)),
  );
});

test('an easing that throws is reported, and the tween still lands', () => {
  const { scheduler, clock, errors } = createWorld({ frameMs: 100 });
  const tween = createTween(scheduler, 0, { duration: 150, ease: () => fail(), onUpdate() {}, label: 'fade' });
  void tween.to(1);
  clock.advance(200);
  expect([tween.value, errors.map(({ label }) => label)]).toEqual([1, ['fade']]);
});

test('bad values are errors, and change nothing', () => {
  const { scheduler } = createWorld();
  const tween = createTween(scheduler, { x: 0 });
  void tween.to({ x: 1 });
  expect(() => tween.to({ x: NaN })).toThrow('to: target.x must be a finite number, got NaN');
  expect(() => tween.to({ y: 1 } as any)).toThrow('to: target.x must be a finite number, got undefined');
  expect(() => tween.set(5 as any)).toThrow('set: value must be a record of x, got 5');
  expect(() => tween.to({ x: 2 }, { ease: 'bounce' as any })).toThrow(/^to: ease must be .* got "bounce"/);
  expect(() => tween.to({ x: 2 }, { duration: -1 })).toThrow('to: duration must be 0 or longer');
  expect(() => createTween(scheduler, '1' as any)).toThrow('createTween: initial must be a finite number, or a flat');
  expect([tween.status, tween.remaining]).toEqual(['running', 300]);
});

test('a set from inside onUpdate is told once that call has ended', () => {
  const { scheduler, clock, errors } = createWorld({ frameMs: 25 });
  const drawn: number[] = [];
  const onUpdate = (value: number) => {
    if (value >= 50) tween.set(Math.min(value, 40) + 10);
    drawn.push(value);
  };
  const tween = createTween(scheduler, 0, { duration: 100, ease: 'linear', onUpdate });
  void tween.to(120);
  clock.advance(200);
  expect([drawn, tween.value, errors]).toEqual([[30, 60, 50], 50, []]);
});

test.each([
  ['gives nothing', () => undefined as any],
  ['gives NaN', () => NaN],
  ['throws', () => fail()],
])('an ease that %s is reported once, and its moves go at an even pace', (_, ease) => {
  const { scheduler, clock, errors } = createWorld({ frameMs: 25 });
  const drawn: number[] = [];
  const tween = createTween(scheduler, 0, { duration: 100, ease, onUpdate: (value) => drawn.push(value) });
  void tween.to(100);
  clock.advance(50);
  void tween.to(10);
  clock.advance(100);
  expect([drawn, errors.length]).toEqual([[25, 50, 40, 30, 20, 10], 1]);
});
