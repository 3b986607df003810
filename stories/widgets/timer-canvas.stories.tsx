import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { sampleDocs } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { NamePlates } from './code/name-plates.tsx';
import code from './code/name-plates.tsx?raw';
import { onStand } from './stand.tsx';

const about = 'Many rings, sweeps and bars on one canvas, for name plates and raid frames.';
const files = { 'name-plates.tsx': code };

const meta = {
  title: 'Widgets/TimerCanvas',
  component: NamePlates,
  tags: ['autodocs'],
  args: { count: 24, moving: true },
  argTypes: { count: { control: { type: 'range', min: 0, max: 300 } } },
  ...onStand(about, files),
  parameters: sampleDocs({ about, files, manual: 'canvas' }),
} satisfies Meta<typeof NamePlates>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const MovesAndEmpties: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, setControls }, clock) => {
    const canvas = find('canvas') as HTMLCanvasElement;
    const pictures = [canvas.toDataURL()];
    await clock.advance('1s');
    pictures.push(canvas.toDataURL());
    setControls({ count: 0 });
    await clock.advance('1s');
    pictures.push(canvas.toDataURL());
    const { width, height } = canvas;
    const blank = Object.assign(document.createElement('canvas'), { width, height }).toDataURL();
    await expect([new Set(pictures).size, pictures.indexOf(blank)]).toEqual([3, 2]);
  }),
};
