import { createMessageBus } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

function listening() {
  const world = createWorld();
  const bus = createMessageBus<Record<string, string>>(world.scheduler);
  bus.on('say', world.note);
  return { ...world, bus };
}

test('delayed messages arrive in order, and clear drops listeners and what is pending', () => {
  const { scheduler, clock, log, note, bus } = listening();
  bus.emitAfter(500, 'say', 'late');
  bus.emitAfter(200, 'say', 'first');
  bus.emitAfter(200, 'say', 'second');
  clock.advance(300);
  bus.clear();
  bus.emit('say', 'unheard');
  bus.on('say', note);
  clock.advance(1000);
  expect([log, scheduler.size]).toEqual([['first@200', 'second@200'], 0]);
});

test('a delayed message is an ordinary timer, on any scheduler, heard by whoever listens by then', () => {
  const { scheduler, clock, log, note, bus } = listening();
  const controller = new AbortController();
  bus.emitAfter(100, 'new', 'slow', { scheduler: scheduler.scope({ timeScale: 0.5 }) });
  bus.emitAfter(100, 'new', 'aborted', { signal: controller.signal });
  bus.emitAfter(100, 'new', 'paused').pause();
  const again = bus.emitAfter(50, 'new', 'again');
  controller.abort();
  bus.on('new', note);
  clock.advance(300);
  again.restart();
  bus.clear();
  expect([log, scheduler.size]).toEqual([['again@50', 'slow@200'], 0]);
});

test('during an emit, a removed listener is skipped and an added one waits', () => {
  const { log, noter, bus } = listening();
  bus.on('x', () => (remove(), bus.on('x', noter('added'))));
  const remove = bus.on('x', noter('removed'));
  bus.on('x', noter('kept'));
  bus.emit('x', '');
  expect(log).toEqual(['kept@0']);
});

test('a listener that throws is reported, and the others hear', () => {
  const { log, note, errors, bus } = listening();
  bus.on('say', () => fail());
  bus.on('say', note);
  bus.emit('say', 'hi');
  expect([log, errors.map(({ label }) => label)]).toEqual([['hi@0', 'hi@0'], ['say']]);
});

test.each(['', '__proto__', 'constructor', '*'])('%j is a type like any other', (type) => {
  const { log, note, bus } = listening();
  bus.emit(type, 'unheard');
  bus.on(type, note);
  bus.emit(type, 'heard');
  expect(log).toEqual(['heard@0']);
});

test('bad arguments are errors', () => {
  const { bus, scheduler } = listening();
  expect(() => bus.on(5 as any, () => {})).toThrow('on: type must be a string, got 5');
  expect(() => bus.emitAfter('x' as any, 'say', '')).toThrow(/^emitAfter: delay .* got "x"/);
  expect(scheduler.size).toBe(0);
});
