import { createRef, Profiler } from 'react';
import { renderToString } from 'react-dom/server';
import { createBuff, createScheduler, drawTimer, TimerCanvas, type TimerItem, TimerProvider } from 'tickloom';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { colorAt, pixelsDiffering, watchCalls } from './support/canvas.ts';
import { passFrames } from './support/frames.ts';
import { mount } from './support/mount.tsx';
import { startTimer } from './support/widgets.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];

/** Mounts a canvas of 300 by 200 beside a timer of 40 s. `show` renders it again. */
function stage(itemsOf: (time: ReturnType<typeof startTimer>) => any, firstProps: object = {}) {
  const time = startTimer(40_000);
  const errors: string[] = [];
  const onRender = vi.fn();
  const tree = (items: TimerItem[], props = firstProps) => (
    <TimerProvider clock={time.clock} onError={(error) => errors.push((error as Error).message)}>
      <Profiler id="canvas" onRender={onRender}>
        <TimerCanvas width={300} height={200} items={items} {...props} />
      </Profiler>
    </TimerProvider>
  );
  const items: TimerItem[] = itemsOf(time);
  const view = mount(tree(items));
  const canvas = view.find('canvas') as HTMLCanvasElement;
  const show = (items: TimerItem[], props?: object) => view.render(tree(items, props));
  return { ...time, ...view, items, canvas, errors, onRender, show };
}

/** The same items drawn afresh by `drawTimer`. */
function drawAfresh(like: HTMLCanvasElement, items: TimerItem[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: like.width, height: like.height });
  like.after(canvas);
  const context = canvas.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const item of items) drawTimer(context, item);
  canvas.remove();
  return canvas;
}

test.each([
  ['ring', [90, 72], [9, 72], [0, 0, 0, 41]],
  ['sweep', [75, 50], [25, 50], RED],
  ['bar', [75, 8], [25, 8], [0, 0, 0, 41]],
] as const)('a %s drains, with no commit', (shape, [firstX, firstY], [lastX, lastY], drained) => {
  const { clock, canvas, onRender } = stage(({ timer }) => [{ timer, x: 0, y: 0, size: 100, shape, color: 'red' }]);
  onRender.mockClear();
  const hasDrained = () =>
    [colorAt(canvas, firstX, firstY), colorAt(canvas, lastX, lastY)].map((color) =>
      color.every((channel, index) => Math.abs(channel - drained[index]!) < 3),
    );
  const seen = [hasDrained()];
  for (let half = 0; half < 2; half++) seen.push((clock.step(20_000), hasDrained()));
  expect(seen).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect(onRender).not.toHaveBeenCalled();
});

test('it redraws only the item that has changed, and its digits are never late', async () => {
  const { clock, timer } = stage(({ timer, scheduler }) =>
    [timer, scheduler.timeout(() => {}, '9h')].map((timer, index) => ({
      timer,
      x: 50 * index,
      y: 0,
      size: 50,
      shape: 'ring',
      format: 'compact',
    })),
  );
  await passFrames(2);
  const [cleared, written] = [watchCalls('clearRect'), watchCalls('fillText')];
  clock.advance(999);
  const before = new Set(written().map(([text]) => text));
  clock.advance(1);
  expect([[...before], written().map(([text]) => text)]).toEqual([['40'], ['39']]);
  const rightEdges = (cleared() as number[][]).map(([left, , width]) => left! + width!);
  expect(Math.max(...rightEdges)).toBe(50 * devicePixelRatio);

  timer.pause();
  await passFrames(1);
  cleared();
  clock.advance('10s');
  expect(cleared()).toEqual([]);
});

test('it requests no frame while nothing moves, and none after it unmounts', async () => {
  const scheduler = createScheduler();
  onTestFinished(() => scheduler.dispose());
  const timer = scheduler.timeout(() => {}, '1h');
  timer.pause();
  const items: TimerItem[] = [{ timer, x: 0, y: 0, size: 48, shape: 'ring', format: String }];
  const { unmount } = mount(<TimerCanvas width={48} height={48} items={items} />);
  const request = vi.spyOn(window, 'requestAnimationFrame');
  onTestFinished(() => request.mockRestore());
  const asksForFrames = async () => {
    await passFrames(2);
    request.mockClear();
    await passFrames(5);
    return request.mock.calls.length > 0;
  };
  const asked = [await asksForFrames()];
  timer.resume();
  asked.push(await asksForFrames());
  unmount();
  expect([...asked, await asksForFrames()]).toEqual([false, true, false]);
});

test('items that overlap, move, change, come and go leave the picture that drawTimer draws afresh', async () => {
  let seed = 1;
  const roll = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const { clock, scheduler, canvas, show } = stage(() => [], { moving: true });
  const create = (): TimerItem => ({
    timer: scheduler.repeat(() => {}, 5000 + roll(200_000)),
    x: roll(320) - 20,
    y: roll(220) - 20,
    size: 12 + 6 * roll(5),
    shape: (['ring', 'sweep', 'bar'] as const)[roll(3)]!,
    color: ['red', 'lime', 'blue'][roll(3)]!,
  });
  let items = Array.from({ length: 60 }, create);
  show(items);
  const changes = [
    () => clock.step(300),
    () => ((items[roll(items.length)]!.x += roll(30) - 15), clock.step()),
    () => show((items = [...items.slice(1), create()])),
    () => show((items = [...items.slice(3), ...items.slice(0, 3).reverse()])),
    () => show((items = items.map((item) => (roll(20) ? { ...item } : { ...create(), timer: item.timer })))),
    () => (items[roll(items.length)]!.timer as any).pause(),
  ];
  const differences = [];
  for (let turn = 0; turn < 30; turn++) {
    changes[turn % changes.length]!();
    await Promise.resolve();
    differences.push(pixelsDiffering(canvas, drawAfresh(canvas, items)));
  }
  expect(differences).toEqual(Array(30).fill(0));
});

test.each([
  [true, [CLEAR, RED]],
  [false, [RED, CLEAR]],
])('with moving=%s, a position changed in place is read in the next frame, or not', (moving, expected) => {
  const { clock, canvas, items } = stage(({ timer }) => [{ timer, x: 0, y: 0, size: 60, shape: 'bar', color: 'red' }], {
    moving,
  });
  items[0]!.y = 100;
  clock.step();
  expect([colorAt(canvas, 30, 5), colorAt(canvas, 30, 105)]).toEqual(expected);
});

test("it follows the theme's variables, even while it sleeps", async () => {
  const { canvas, container, scheduler } = stage(({ timer }) => [
    { timer, x: 0, y: 0, size: 60, shape: 'bar' },
    { timer, x: 0, y: 100, size: 60, shape: 'bar', color: 'var(--team)' },
  ]);
  const colors = () => [colorAt(canvas, 30, 5), colorAt(canvas, 30, 105)];
  container.style.cssText = '--tickloom-accent: light-dark(red, blue); --team: blue; --tickloom-paused: blue';
  await expect.poll(colors).toEqual([RED, BLUE]);
  container.style.setProperty('--team', 'red');
  await expect.poll(colors).toEqual([RED, RED]);
  container.style.colorScheme = 'dark';
  await expect.poll(colors).toEqual([BLUE, RED]);
  scheduler.pause();
  await expect.poll(colors).toEqual([BLUE, BLUE]);
  const sheet = document.head.appendChild(document.createElement('style'));
  onTestFinished(() => sheet.remove());
  sheet.append('.tickloom-canvas { --tickloom-paused: red }');
  await expect.poll(colors).toEqual([RED, RED]);
});

test('it passes on ref, className, style and DOM props, and has its size on the server', () => {
  const ref = createRef<HTMLCanvasElement>();
  const { canvas, show } = stage(() => null, {
    ref,
    className: 'mine',
    style: { maxWidth: 150, height: 'auto' },
    'aria-label': 'Raid',
  });
  const read = () => [canvas.className, canvas.getAttribute('aria-label'), canvas.offsetWidth, canvas.offsetHeight];
  expect([ref.current, canvas.getAttribute('role')]).toEqual([canvas, 'img']);
  expect(read()).toEqual(['tickloom-canvas mine', 'Raid', 150, 100]);
  show([], { height: 50 });
  expect(read()).toEqual(['tickloom-canvas', 'Timers', 300, 50]);
  expect(renderToString(<TimerCanvas width={30} height={20} items={[]} />)).toContain('width:30px;height:20px');
});

describe('bad input', () => {
  const fail = () => {
    throw new Error('No text');
  };

  test.each([
    [{ timer: 5 }, 'TimerCanvas: items[0].timer must be a tickloom timer, got 5'],
    [{ x: NaN }, 'TimerCanvas: items[0].x must be a finite number, got NaN'],
    [{ size: -1 }, 'TimerCanvas: items[0].size must be a finite number of 0 or more, got -1'],
    [{ shape: undefined }, "TimerCanvas: items[0].shape must be 'ring' or 'sweep' or 'bar', got undefined"],
    [{ color: 'reddish' }, 'TimerCanvas: items[0].color must be a CSS colour, got "reddish"'],
    [{ format: 'long-ish' }, expect.stringMatching(/^TimerCanvas: format must be .*, got "long-ish"$/)],
    [{ format: fail }, 'No text'],
  ])('in an item, such as %o, is reported once, and the other items are drawn', async (bad, error) => {
    const { clock, canvas, errors, items, show } = stage(({ timer }) => {
      const good = { timer, x: 0, y: 100, size: 60, shape: 'bar', color: 'red' };
      return [{ ...good, y: 0, ...bad }, { ...good, y: 50, ...bad }, good];
    });
    show(items);
    clock.advance('2s');
    await expect.poll(() => errors).toEqual([error]);
    expect(colorAt(canvas, 30, 105)).toEqual(RED);
  });

  test.each([
    [{ items: 'all' }, 'TimerCanvas: items must be an array, got "all"'],
    [{ width: '100%' }, 'TimerCanvas: width must be a finite number of 0 or more, got "100%"'],
    [{ moving: 1 }, 'TimerCanvas: moving must be a boolean, got 1'],
  ])('in a prop, such as %o, is reported once', async (props, error) => {
    const { errors, show } = stage(() => [], props);
    show([]);
    await expect.poll(() => errors).toEqual([error]);
  });

  test('makes drawTimer throw', () => {
    const item: TimerItem = { timer: startTimer(1).timer, x: 0, y: 0, size: 9, shape: 'ring' };
    const context = document.createElement('canvas').getContext('2d')!;
    expect(() => drawTimer(null as any, item)).toThrow("drawTimer: context must be a canvas's 2D context, got null");
    expect(() => drawTimer(context, { ...item, y: undefined as any })).toThrow('drawTimer: item.y must be a finite');
  });
});

test("drawTimer follows a context's transform, on a canvas in no page, and leaves its settings alone", () => {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d')!;
  Object.assign(context, { fillStyle: '#123456', lineWidth: 7, font: '5px serif' });
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(100, 0);
  drawTimer(context, {
    timer: startTimer(1000).timer,
    x: 0,
    y: 0,
    size: 100,
    shape: 'ring',
    format: 'clock',
    color: 'red',
  });
  expect([colorAt(canvas, 195, 50), context.fillStyle, context.lineWidth, context.font]).toEqual([
    RED,
    '#123456',
    7,
    '5px serif',
  ]);
});

test("a buff's sweep is shaded as its icon is, and one that is off is dark, with no text", () => {
  let buff!: ReturnType<typeof createBuff>;
  const { clock, canvas } = stage(({ scheduler }) => [
    {
      timer: (buff = createBuff(scheduler, '10s')),
      x: 0,
      y: 0,
      size: 100,
      shape: 'sweep',
      color: 'red',
      format: 'compact',
    },
  ]);
  const isLit = (x: number) => colorAt(canvas, x, 15)[0] === 255;
  const texts = watchCalls('fillText');
  const before = [isLit(25), isLit(75)];
  buff.apply();
  clock.step(5000);
  expect([before, [isLit(25), isLit(75)], texts().at(-1)![0]]).toEqual([[false, false], [true, false], '5.0']);
  buff.remove();
  clock.step(0);
  expect(texts()).toEqual([]);
});

test('a shaded sweep keeps a rim of its colour, so that it shows on a dark page; a transparent one has none', () => {
  const { canvas } = stage(({ timer }) =>
    ['red', 'transparent'].map((color, index) => ({ timer, x: 100 * index, y: 0, size: 96, shape: 'sweep', color })),
  );
  expect([colorAt(canvas, 1, 48), colorAt(canvas, 101, 48)]).toEqual([RED, colorAt(canvas, 120, 48)]);
  expect(colorAt(canvas, 20, 48)[0]).toBeLessThan(128);
});

test('an item may be two dates', () => {
  const { clock, canvas } = stage(({ clock }) => [
    {
      timer: { from: clock.wallTime, until: clock.wallTime + 1000 },
      x: 0,
      y: 0,
      size: 100,
      shape: 'bar',
      color: 'red',
    },
  ]);
  clock.step(500);
  expect([colorAt(canvas, 25, 8), colorAt(canvas, 75, 8)[0]]).toEqual([RED, 0]);
});

test('a canvas that is too large for the browser is drawn less sharply', () => {
  vi.stubGlobal('devicePixelRatio', 3);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { canvas } = stage(({ timer }) => [{ timer, x: 0, y: 0, size: 100, shape: 'bar', color: 'red' }], {
    width: 400,
    height: 22_000,
  });
  expect([...canvas.getContext('2d')!.getImageData(50, 10, 1, 1).data]).toEqual(RED);
});
