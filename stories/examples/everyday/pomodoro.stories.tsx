import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect } from 'storybook/test';
import { checked, framed, untilCalling } from './frame.tsx';
import { Pomodoro } from './pomodoro.tsx';
import code from './pomodoro.tsx?raw';

function WithBell(): ReactElement {
  const [rung, setRung] = useState<string[]>([]);
  return (
    <>
      <Pomodoro ring={(phase) => setRung((earlier) => [...earlier, phase])} />
      <p role="status">{rung.length > 0 ? `Rang here for: ${rung.join(', ')}` : 'It has not rung here.'}</p>
    </>
  );
}

const meta = {
  title: 'Examples/Pomodoro',
  tags: ['autodocs'],
  render: () => <WithBell />,
  ...framed({
    about: 'A saved sequence that goes on through a reload or sleep, and rings in one tab only.',
    hint: 'Start it, and skip a phase. Then leave, reload, or open this page in a second tab.',
    canLeave: true,
    clock: 'frame',
    realTime: true,
    manual: 'saving',
    files: { 'pomodoro.tsx': code },
  }),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const SurvivesLeavingAndSleep: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(
    async ({ canvas, userEvent }, clock) => {
      const shown = (): (string | null)[] =>
        ['heading', 'timer', 'status'].map((role) => canvas.getByRole(role).textContent);
      await untilCalling('pomodoro');
      await userEvent.click(canvas.getByText('Start'));
      await userEvent.click(canvas.getByText('Skip'));
      await clock.step('1m');
      await expect(shown()).toEqual(['Short break', '4:00', 'Rang here for: Work']);

      await userEvent.click(canvas.getByText('Leave'));
      await clock.step('10m');
      await userEvent.click(canvas.getByText('Come back'));
      await untilCalling('pomodoro');
      await clock.step(0);
      await expect(shown()).toEqual(['Work again', '19:00', 'Rang here for: Short break']);

      clock.wallTime += 20 * 60_000;
      await clock.step(0);
      await expect(shown()).toEqual(['Long break', '14:00', 'Rang here for: Short break, Work again']);

      await clock.step('14m');
      await expect(shown()).toEqual(['All done', '0:00', 'Rang here for: Short break, Work again, Long break']);
      await userEvent.click(canvas.getByText('Start'));
      await expect(shown().slice(0, 2)).toEqual(['Work', '25:00']);
    },
    ['pomodoro'],
  ),
};
