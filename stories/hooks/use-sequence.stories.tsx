import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { TrafficLight } from './code/traffic-light.tsx';
import code from './code/traffic-light.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useSequence',
  component: TrafficLight,
  tags: ['autodocs'],
  args: { green: '2s', paused: false },
  argTypes: { green: { control: 'text' } },
  ...onBench({
    about: 'Plays steps in time order. It loops without drift, pauses, and seeks to a time or a label.',
    hint: 'Ask to cross: the sequence seeks to the step labelled “slow”.',
    manual: 'hooks#the-basic-hooks',
    files: { 'traffic-light.tsx': code },
  }),
} satisfies Meta<typeof TrafficLight>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, disabledButtons, logOf, press }, clock) => {
    await clock.advance('500ms');
    await press('Let me cross');
    await clock.advance('100ms');
    await expect(canvas.getByRole('img')).toHaveAccessibleName('The light is amber');
    await expect(await logOf('cycle')).toEqual(['running', 'step go', 'moved to 2.0 s', 'step slow']);
    await expect(disabledButtons()).toEqual(['Let me cross']);
  }),
};
