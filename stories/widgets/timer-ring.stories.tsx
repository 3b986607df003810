import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visit } from '../support/visit/visit.ts';
import { AnswerRing } from './code/answer-ring.tsx';
import code from './code/answer-ring.tsx?raw';
import { DIRECTION, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerRing',
  component: AnswerRing,
  tags: ['autodocs'],
  args: { duration: '20s', direction: 'drain', paused: false },
  argTypes: { duration: TEXT, direction: DIRECTION },
  ...onStand('A ring that drains or fills, with its children in the middle.', { 'answer-ring.tsx': code }),
} satisfies Meta<typeof AnswerRing>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const DrainsAndRestarts: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ press, sees }, clock) => {
    await clock.advance('5s');
    await sees('[role="timer"]', '0:15');
    await press('Restart');
    await sees('[role="timer"]', '0:20');
  }),
};

export const ShowsABadDuration: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, sees, setControls }, clock) => {
    setControls({ duration: 'soon' });
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/useTimeout.*soon/);
    setControls({ duration: '5s' });
    await clock.advance('1s');
    await sees('[role="timer"]', '0:04');
  }),
};
