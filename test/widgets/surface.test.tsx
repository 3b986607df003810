import { screen } from '@testing-library/react';
import { readdirSync, readFileSync } from 'node:fs';
import { createRef, Profiler } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createCooldown,
  createScheduler,
  TimerBar,
  TimerRing,
  TimerSweep,
  TimerText,
} from 'tickloom';
import { describe, expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';

const gauge = ['data-direction', 'data-paused', 'data-status'];
const WIDGETS: any[] = [
  {
    name: 'ring',
    Widget: TimerRing,
    role: 'progressbar',
    attributes: gauge,
    parts: ['dial', 'track', 'arc', 'label'],
    extra: { children: 'Label' },
  },
  { name: 'sweep', Widget: TimerSweep, role: 'progressbar', attributes: gauge, parts: ['shade'] },
  { name: 'bar', Widget: TimerBar, role: 'progressbar', attributes: gauge, parts: ['fill'] },
  { name: 'text', Widget: TimerText, role: 'timer', attributes: ['data-paused', 'data-status'], parts: [] },
  {
    name: 'buff',
    Widget: BuffIcon,
    role: 'group',
    extra: { stacks: 2 },
    attributes: ['data-paused', 'data-status', 'data-warning'],
    parts: ['shade', 'time', 'stacks'],
  },
  {
    name: 'button',
    Widget: CooldownButton,
    role: 'button',
    source: 'cooldown',
    extra: { hotkey: '1' },
    attributes: ['data-charges', 'data-paused', 'data-status'],
    parts: ['shade', 'time', 'charges', 'hotkey'],
  },
];

function cooling() {
  const stage = createStage();
  const scheduler = createScheduler({ clock: stage.clock });
  const cooldown = createCooldown(scheduler, 2000);
  cooldown.trigger();
  return { ...stage, scope: scheduler, cooldown };
}

describe.each(WIDGETS)('the $name widget', ({ name, Widget, role, source = 'timer', extra, attributes, parts }) => {
  test('passes on ref, className, style and DOM props, and takes null', () => {
    const ref = createRef();
    createStage().show(
      <Widget {...{ [source]: null }} ref={ref} className="mine" style={{ opacity: 0.5 }} aria-label="Mine" id="it" />,
    );
    const root = screen.getByRole(role, { name: 'Mine' });
    expect([ref.current, root.className, root.style.opacity, root.id, root.dataset.status]).toEqual([
      root,
      `tickloom-${name} mine`,
      '0.5',
      'it',
      'idle',
    ]);
  });

  test('keeps its released attributes, parts and variable, and animates with no commit', async () => {
    const { clock, show, scope, cooldown } = cooling();
    const onRender = vi.fn();
    const { container } = show(
      <Profiler id="widget" onRender={onRender}>
        <Widget {...{ [source]: cooldown }} {...extra} />
      </Profiler>,
    );
    const root = container.firstElementChild as HTMLElement;
    onRender.mockClear();
    await clock.advance(1000);
    scope.pause();
    expect(
      root
        .getAttributeNames()
        .filter((attribute) => attribute.startsWith('data-'))
        .sort(),
    ).toEqual(attributes);
    expect([...root.querySelectorAll<HTMLElement>('[data-part]')].map((part) => part.dataset.part)).toEqual(parts);
    const drawn = root.querySelector<HTMLElement>('[data-part=fill], [data-part=shade]') ?? root;
    expect([root.dataset.status, drawn.style.getPropertyValue('--tickloom-progress')]).toEqual([
      'running',
      name === 'text' ? '' : '0.5',
    ]);
    scope.resume();
    await clock.advance(1000);
    expect([root.dataset.status, root.dataset.paused, onRender.mock.calls]).toEqual(['idle', undefined, []]);
  });

  test('reports a source that is no timer, once', () => {
    const { show, errors } = createStage();
    show(<Widget {...{ [source]: 5000 }} />);
    expect(errors).toEqual([expect.stringMatching(/must be a tickloom .*, got 5000$/)]);
  });
});

test("a gauge's value follows its picture, its name is the timer's label, and a render keeps both", async () => {
  const { clock, show, scope } = cooling();
  const timer = scope.timeout(() => {}, 1000, { label: '<Fuse>' });
  show(<TimerRing timer={timer} />);
  await clock.advance(500);
  show(<TimerRing timer={timer} style={{ color: 'red' }} />);
  const ring = screen.getByRole('progressbar', { name: '<Fuse>' });
  expect([ring.getAttribute('aria-valuenow'), ring.style.getPropertyValue('--tickloom-progress')]).toEqual([
    '50',
    '0.5',
  ]);
  show(<TimerRing timer={null} />);
  expect([ring.getAttribute('aria-valuenow'), ring.dataset.status]).toEqual(['0', 'idle']);
});

test('a buff icon shows its stacks, and warns on time', async () => {
  const { clock, show, scope } = cooling();
  show(
    <BuffIcon
      timer={scope.timeout(() => {}, '20s')}
      stacks={3}
      warnAt="5s"
      words={{ stacks: (count) => `${count} Stapel` }}
    />,
  );
  const warns = [];
  for (const ms of [14_999, 1, 5000])
    warns.push((await clock.advance(ms), screen.getByRole('group').hasAttribute('data-warning')));
  expect([warns, screen.getByRole('group').textContent]).toEqual([[false, true, false], '33 Stapel']);
});

test('the stylesheet reads the released variables, the docs list them, and nothing is important', () => {
  const css = readdirSync('src/widgets/styles')
    .map((name) => readFileSync(`src/widgets/styles/${name}`, 'utf8'))
    .join('');
  const variablesIn = (text: string) => [...new Set(text.match(/--tickloom-[a-z-]+/g))].sort();
  const released = [
    'accent',
    'bar-height',
    'depth',
    'flash',
    'paused',
    'progress',
    'radius',
    'ring-width',
    'shade',
    'size',
    'surface',
    'text',
    'track',
    'warning',
  ];
  expect(variablesIn(css)).toEqual(released.map((name) => `--tickloom-${name}`));
  expect(variablesIn(readFileSync('docs/widgets.md', 'utf8'))).toEqual(variablesIn(css));
  expect(css).not.toContain('!important');
});
