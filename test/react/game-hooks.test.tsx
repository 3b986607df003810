import {
  BuffIcon,
  type CooldownDefinition,
  TimerBar,
  TimerInspector,
  TimerProvider,
  useBuff,
  useCooldowns,
  useEveryFrame,
  useFixedStep,
  useRepeat,
  useTimerState,
  useTween,
} from 'tickloom';
import { act, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

describe('useTween', () => {
  test('it begins at its first target, and moves to each new one with no render', async () => {
    const { clock, log, note, mount } = createStage();
    const { result, update } = mount(
      (x: number) => useTween({ x }, { duration: 40, ease: 'linear', onUpdate: ({ x }) => note(x) }),
      0,
    );
    await clock.advance(100);
    update(8);
    await clock.advance(20);
    update(8);
    const { renders } = result;
    await clock.advance(100);
    expect([log, result.renders]).toEqual([['2@110', '4@120', '6@130', '8@140'], renders]);
  });

  test('a bad target is reported once and leaves it where it is; unmounting cuts a move short', async () => {
    const { clock, errors, mount } = createStage();
    const { result, update, unmount } = mount((target: number) => useTween(target), 5);
    update(NaN);
    update(NaN);
    expect([errors, result.current.value]).toEqual([['useTween: target must be a finite number, got NaN'], 5]);
    update(9);
    await clock.advance(300);
    const move = result.current.to(0);
    unmount();
    expect([await move, result.current.value]).toEqual([false, 9]);
  });
});

test("a buff's icon and state show its stacks, and the inspector lists it", async () => {
  const { clock, log, note, show } = createStage();
  let apply!: () => void;
  function Poison() {
    const buff = useBuff(300, { maxStacks: 5, tick: 200, onTick: note, label: 'poison' });
    apply = buff.apply;
    return <BuffIcon timer={buff} format={() => ''} data-stacks={useTimerState(buff).stacks} />;
  }
  show([<Poison key="icon" />, <TimerInspector key="inspector" />]);
  act(() => (apply(), apply()));
  await clock.advance(200);
  const icon = screen.getByRole('group');
  expect([icon.textContent, icon.dataset.stacks, screen.getByText('buff').tagName]).toEqual([
    '22 stacks',
    '2',
    'SMALL',
  ]);
  await clock.advance(100);
  expect([icon.textContent, log]).toEqual(['', ['2@200']]);
});

describe('useCooldowns', () => {
  const global = { duration: 100 };
  const dash = { duration: 1000, shared: ['global'] };
  const useTable = (table: Record<string, CooldownDefinition>) => useCooldowns(table);

  test('an id keeps its handle and state as others come and go', async () => {
    const { clock, log, noter, mount, scheduler } = createStage();
    const { result, update, unmount } = mount(useTable, { dash, global });
    const first = result.current;
    update({ dash, global });
    expect(result.current).toBe(first);
    first.dash!.trigger();
    await clock.advance(40);
    update({ dash, global, heal: { duration: 5, shared: ['global'], onReady: noter('heal') } });
    expect([result.current.dash, first.dash!.remaining, result.current.heal!.readyIn]).toEqual([first.dash, 960, 60]);
    update({ global, heal: { duration: 5, shared: ['global'], onReady: noter('heal') } });
    await clock.advance(2000);
    expect([log, first.dash!.trigger(), result.current.heal!.trigger()]).toEqual([['heal@100'], false, true]);
    unmount();
    expect(scheduler().size).toBe(0);
  });

  test('an unknown id changes nothing, and a bad value stops only its own cooldown; each is reported once', () => {
    const { errors, mount } = createStage();
    const { result, update } = mount(useTable, { dash, global });
    for (const table of [{ dash }, { dash }, ...Array(2).fill({ dash: { duration: -1 }, global })]) update(table);
    expect([result.current.dash!.trigger(), result.current.global!.trigger()]).toEqual([false, true]);
    expect(errors).toEqual([
      'useCooldowns: definitions.dash.shared[0] must be the id of another definition, got "global"',
      'useCooldowns: duration must be 0 or longer, got -1',
    ]);
  });
});

test('useFixedStep runs the hooks below its provider in whole steps, until it unmounts', async () => {
  const { clock, log, note, show } = createStage();
  const Body = () => void useEveryFrame(note);
  const Simulation = ({ step }: { step: number }) => (
    <TimerProvider scheduler={useFixedStep(step).scheduler}>
      <Body />
    </TimerProvider>
  );
  show(<Simulation step={25} />);
  await clock.step(60);
  show(<Simulation step={40} />);
  await clock.step(40);
  show(null);
  await clock.advance(500);
  expect(log).toEqual(['25@60', '25@60', '40@100']);
});

test.each([
  [{ times: 4 }, ['13', '38', '88', '100'], '4'],
  [{ times: 5, immediate: true }, ['13', '38', '88', '100'], '4'],
  [{}, ['50', '50', '50', '50'], '1'],
])('span="run" draws a repeat of %j as one, with a mark for each period', async (options, expected, marks) => {
  const { clock, show } = createStage();
  const Channel = () => <TimerBar timer={useRepeat(() => {}, 480, options)} span="run" />;
  show(<Channel />);
  const bar = screen.getByRole('progressbar');
  const values = [];
  for (const ms of [240, 480, 960, 480]) values.push((await clock.advance(ms), bar.getAttribute('aria-valuenow')));
  expect([values, bar.querySelector<HTMLElement>('[data-part=marks]')!.style.getPropertyValue('--_periods')]).toEqual([
    expected,
    marks,
  ]);
});
