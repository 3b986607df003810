import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import {
  BuffIcon,
  CooldownButton,
  createCooldown,
  createScheduler,
  TimerBar,
  TimerInspector,
  TimerRing,
  TimerSweep,
  TimerText,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

function cooling() {
  const stage = createStage();
  const scope = createScheduler({ clock: stage.clock });
  const cooldown = createCooldown(scope, '20s', { maxCharges: 2 });
  cooldown.trigger();
  return { ...stage, scope, cooldown, timer: scope.timeout(() => {}, '20s') };
}

/** Does to each text node what a page translator does. */
function translate(root: Element, replace: (text: string) => Node[]) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) node.replaceWith(...replace(node.data));
}

function wrap(text: string): Node[] {
  const outer = document.createElement('font');
  outer.appendChild(document.createElement('font')).append(text);
  return [outer];
}

describe.each([
  ['wrapped', wrap],
  ['split', (text: string) => [...text].map((character) => new Text(character))],
])('after a page translator has %s their text', (_how, replace) => {
  test('digits go on', async () => {
    const { show, clock, timer, cooldown } = cooling();
    const { container } = show(
      <>
        <TimerText timer={timer} />
        <BuffIcon timer={timer} />
        <CooldownButton cooldown={cooldown} />
      </>,
    );
    const texts = [];
    for (let second = 0; second < 2; second++) {
      translate(container, replace);
      await clock.advance('1s');
      texts.push([...container.querySelectorAll('.tickloom-text, [data-part=time]')].map((part) => part.textContent));
    }
    expect(texts).toEqual([
      ['0:19', '19', '19'],
      ['0:18', '18', '18'],
    ]);
  });

  test('the inspector still shows a pause', async () => {
    const { show, clock, scope, timer } = cooling();
    const { container } = show(<TimerInspector scheduler={scope} />);
    translate(container, replace);
    timer.pause();
    await clock.advance('1s');
    expect(container.querySelector('[data-kind=timeout] > th')!.textContent).toMatch(/^timeout +paused$/);
  });
});

describe.each([
  ['ring', TimerRing],
  ['bar', TimerBar],
  ['sweep', TimerSweep],
])("a %s's value text", (_name, Gauge) => {
  const valueText = () => screen.getByRole('progressbar').getAttribute('aria-valuetext');

  test('is the time that it shows, for as long as it shows one', async () => {
    const { show, clock, timer } = cooling();
    let setShown: (shown: boolean) => void;
    function Label() {
      const [shown, set] = useState(true);
      setShown = set;
      return <b>{shown && <TimerText timer={timer} />}</b>;
    }
    show(
      <Gauge timer={timer}>
        <Label />
      </Gauge>,
    );
    const texts = [valueText()];
    await clock.advance('2s');
    texts.push(valueText());
    act(() => setShown(false));
    expect([...texts, valueText()]).toEqual(['0:20', '0:18', null]);
  });

  test("is its plain text if that has a digit, is never a portal's, and is the user's if given", async () => {
    const { show, clock, timer } = cooling();
    const texts = [];
    for (const props of [
      { children: [18, ' s'] },
      { children: 'Casting' },
      { children: createPortal(<TimerText timer={timer} />, document.body) },
      { children: <TimerText timer={timer} />, 'aria-valuetext': 'Soon' },
      { children: <TimerText timer={timer} /> },
    ]) {
      show(<Gauge timer={timer} {...props} />);
      await clock.advance('1s');
      texts.push(valueText());
    }
    expect(texts).toEqual(['18 s', null, null, 'Soon', '0:15']);
  });
});

test("the user's ARIA props outlast each paint", async () => {
  const { show, clock, scope, timer, cooldown } = cooling();
  show(
    <>
      <CooldownButton cooldown={createCooldown(scope, '1s')} aria-description="Heals" aria-disabled />
      <CooldownButton cooldown={cooldown} aria-description="Dashes" />
      <TimerBar timer={timer} aria-valuenow={3} aria-valuemax={5} />
    </>,
  );
  await clock.advance('20s');
  const [heal, dash] = screen.getAllByRole('button');
  expect([
    heal!.getAttribute('aria-description'),
    heal!.getAttribute('aria-disabled'),
    dash!.getAttribute('aria-description'),
    screen.getByRole('progressbar').getAttribute('aria-valuenow'),
  ]).toEqual(['Heals', 'true', 'Dashes, 2 of 2 charges', '3']);
});

describe('a prop that is left out or bad', () => {
  const fail = () => {
    throw new Error('No words');
  };
  const WIDGETS: Record<string, [Widget: any, propsOf: (stage: ReturnType<typeof cooling>) => object]> = {
    TimerText: [TimerText, ({ timer }) => ({ timer, format: 'compact' })],
    TimerRing: [TimerRing, ({ timer }) => ({ timer })],
    BuffIcon: [BuffIcon, ({ timer }) => ({ timer, stacks: 2 })],
    CooldownButton: [CooldownButton, ({ cooldown }) => ({ cooldown })],
    TimerInspector: [TimerInspector, ({ scope }) => ({ scheduler: scope, maxRows: 1 })],
  };

  test.each<[string, object, string, string?]>([
    ['TimerText', { announceAt: 0 }, '20', 'TimerText: announceAt must be an array of durations, got 0'],
    ['TimerText', { announceAt: false }, '20'],
    ['TimerText', { words: { announcement: null, minutes: null, stacks: 'of another widget' } }, '20'],
    ['TimerText', { words: 'de' }, '20', 'TimerText: words must be an object, got "de"'],
    ['TimerRing', { direction: null }, ''],
    ['TimerRing', { direction: 'up' }, '', `TimerRing: direction must be 'drain' or 'fill', got "up"`],
    ['BuffIcon', { words: { stacks: undefined }, warnAt: null }, '2 stacks'],
    ['BuffIcon', { words: { stacks: 'x' } }, '2 stacks', 'BuffIcon: words.stacks must be a function, got "x"'],
    ['BuffIcon', { words: { stacks: fail } }, '20', 'No words'],
    ['CooldownButton', { words: { charges: 2 } }, '20', 'CooldownButton: words.charges must be a function, got 2'],
    ['TimerInspector', { words: { more: undefined } }, 'and 2 more'],
    ['TimerInspector', { words: { pause: undefined }, maxRows: null }, 'Pause'],
    ['TimerInspector', { words: { more: fail } }, 'Name', 'No words'],
    ['TimerInspector', { words: { name: {} } }, 'Name', 'TimerInspector: words.name must be a string, got {}'],
    [
      'TimerInspector',
      { scheduler: false },
      'Name',
      'TimerInspector: scheduler must be a tickloom scheduler, got false',
    ],
  ])('leaves %s standing with %o, and is reported once at most', (name, props, text, error) => {
    const stage = cooling();
    const [Widget, propsOf] = WIDGETS[name]!;
    stage.show(<Widget {...propsOf(stage)} {...props} />);
    const { container } = stage.show(<Widget {...propsOf(stage)} {...props} />);
    expect(container.firstElementChild!.textContent).toContain(text);
    expect([...container.childNodes].filter((node) => node instanceof Text)).toEqual([]);
    expect(stage.errors).toEqual(error ? [error] : []);
  });
});
