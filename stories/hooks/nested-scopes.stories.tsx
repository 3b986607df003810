import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { World } from './code/world.tsx';
import code from './code/world.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/Nested scopes',
  component: World,
  tags: ['autodocs'],
  args: { worldScale: 1, swampScale: 0.5 },
  argTypes: {
    worldScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } },
    swampScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } },
  },
  ...onBench({
    about:
      'A provider inside another is a scope of it. Scales multiply and a pause reaches all the way down, except into a scope that is `independent`.',
    hint: 'All three ask for one beat a second. Pause the world: the menu goes on.',
    manual: 'scheduler',
    files: { 'world.tsx': code },
  }),
} satisfies Meta<typeof World>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ press: 'Pause the world', logs: 'menu fired' }),
};
