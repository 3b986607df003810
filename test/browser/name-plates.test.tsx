import { TimerProvider } from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { expect, test } from 'vitest';
import { NamePlates } from '../../stories/widgets/code/name-plates.tsx';
import { watchCalls } from './support/canvas.ts';
import { mount } from './support/mount.tsx';

const COUNT = 24;
/** The least distance between the middles of two plates that do not cover each other, along one axis. */
const PLATE_PX = 48;

test.each([290, 500])(
  'in a room of %i px the name plates keep their size, and stay apart as they walk',
  async (room) => {
    const clock = createTestClock();
    const { find } = mount(
      <TimerProvider clock={clock}>
        <div style={{ width: room }}>
          <NamePlates count={COUNT} moving />
        </div>
      </TimerProvider>,
    );
    await clock.step(0);
    const canvas = find('canvas') as HTMLCanvasElement;
    expect(canvas.clientWidth).toBe(parseFloat(canvas.style.width));
    expect(canvas.clientWidth).toBeLessThanOrEqual(room);

    // Each plate has its text in its middle.
    const texts = watchCalls('fillText');
    for (let frame = 0; frame < 20; frame++) {
      await clock.step(700);
      const middles = texts().slice(-COUNT) as [text: string, x: number, y: number][];
      const isCovered = ([, x, y]: (typeof middles)[0], index: number): boolean =>
        middles.slice(index + 1).some(([, x2, y2]) => Math.max(Math.abs(x - x2), Math.abs(y - y2)) < PLATE_PX);
      expect([middles.length, middles.filter(isCovered)]).toEqual([COUNT, []]);
    }
  },
);
