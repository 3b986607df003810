import type { Meta, StoryObj } from '@storybook/react-vite';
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
