import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visit } from '../support/visit/visit.ts';
import { InspectedLevel } from './code/inspected-level.tsx';
import code from './code/inspected-level.tsx?raw';
import { onStand } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerInspector',
  component: InspectedLevel,
  tags: ['autodocs'],
  args: { maxRows: 100 },
  argTypes: { maxRows: { control: { type: 'number', min: 1 } } },
  ...onStand(
    'A live table of scopes and timers, to pause, scale and cancel while you develop.',
    {
      'inspected-level.tsx': code,
    },
    'widgets#the-inspector',
  ),
} satisfies Meta<typeof InspectedLevel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = { parameters: { ownButtons: true } };

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  parameters: { ownButtons: true },
  ...visit(async ({ button, canvas, press }, clock) => {
    await clock.advance('1s');
    await press(/^Pause.*Autosave/);
    await clock.advance('1s');
    await expect(button(/^Resume.*Autosave/)).toBeVisible();
    await press(/^Cancel.*Spawn/);
    await clock.advance('1s');
    await expect(canvas.queryByText('Spawn')).toBeNull();
  }),
};
