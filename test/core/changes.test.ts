import {
  createBuff,
  createCooldown,
  createSchedule,
  createSequence,
  createTween,
  restoreTimer,
  saveTimer,
  type Timed,
} from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

function changesOf(source: Timed) {
  const changes: string[] = [];
  source.subscribe((change) => changes.push(change));
  return () => changes.splice(0).join(' ');
}

test('a subscriber hears what has changed a timer', () => {
  const { scheduler, clock } = createWorld();
  const timer = scheduler.repeat(() => {}, 100);
  const heard = changesOf(timer);
  clock.advance(100);
  timer.pause();
  timer.resume();
  timer.extend(5);
  timer.restart();
  const saved = saveTimer(timer);
  timer.cancel();
  expect(heard()).toBe('fire pause resume adjust start cancel');
  restoreTimer(timer, saved);
  expect(heard()).toBe('start restore');
});

test('a cooldown tells its own changes from those of one that it shares', () => {
  const { scheduler, clock } = createWorld();
  const shared = createCooldown(scheduler, 50);
  const skill = createCooldown(scheduler, 100, { shared: [shared] });
  const heard = changesOf(skill);
  skill.trigger();
  skill.reduce(10);
  clock.advance(100);
  skill.trigger();
  skill.reset();
  expect(heard()).toBe('start adjust follow fire start cancel');
});

test('the other kinds use the same words', () => {
  const { scheduler, clock } = createWorld();
  const buff = createBuff(scheduler, 100, { tick: 60 });
  const sequence = createSequence(scheduler, [{ at: 50 }, { at: 100 }]);
  const tween = createTween(scheduler, 0, { duration: 100 });
  const heard = [buff, sequence, tween, createSchedule(scheduler, () => {}, { every: 100 })].map(changesOf);
  buff.apply();
  buff.apply();
  sequence.start();
  sequence.seek(10);
  void tween.to(1);
  clock.advance(100);
  expect(heard.map((each) => each())).toEqual([
    'start adjust fire fire',
    'start adjust fire fire',
    'start fire',
    'fire',
  ]);
});
