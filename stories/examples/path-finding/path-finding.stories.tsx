import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PATIENCE } from '../../support/bench/checks.ts';
import '../../support/controls.css';
import { sampleDocs } from '../../support/sample-docs.tsx';
import { Country } from './country.tsx';
import country from './country.tsx?raw';
import findPath from './find-path.ts?raw';
import frameGraph from './frame-graph.tsx?raw';
import styles from './path-finder.css?raw';
import pathFinder from './path-finder.tsx?raw';
import worker from './path.worker.ts?raw';
import terrain from './terrain.ts?raw';
import tripMap from './trip-map.tsx?raw';

const meta = {
  title: 'Examples/Path finding',
  component: Country,
  tags: ['autodocs'],
  args: { width: 3000, seed: 3 },
  argTypes: {
    width: { control: 'inline-radio', options: [500, 1500, 3000, 4500] },
    seed: { control: { type: 'number', min: 1, step: 1 } },
  },
  parameters: sampleDocs({
    about:
      'The same search, in the worker pool or on the main thread. Run it both ways, and watch the frame times. Their graph runs on real time, whatever the toolbar’s pause and speed.',
    clock: 'frame',
    manual: 'messages-and-workers',
    files: {
      'country.tsx': country,
      'path-finder.tsx': pathFinder,
      'path.worker.ts': worker,
      'find-path.ts': findPath,
      'terrain.ts': terrain,
      'trip-map.tsx': tripMap,
      'frame-graph.tsx': frameGraph,
      'path-finder.css': styles,
    },
  }),
} satisfies Meta<typeof Country>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const BothWaysFindTheSamePath: Story = {
  tags: ['!dev', '!autodocs'],
  args: { width: 500 },
  async play({ canvas, userEvent }) {
    async function search(finder: RegExp): Promise<string> {
      await userEvent.click(canvas.getByRole('button', { name: 'Find the path' }));
      await canvas.findByText(finder, {}, PATIENCE);
      return canvas.getByRole('img').querySelector('[data-part="route"]')!.getAttribute('d')!;
    }
    const fromPool = await search(/^The pool found/);
    await userEvent.click(canvas.getByRole('switch'));
    await expect(await search(/^The main thread found/)).toBe(fromPool);
  },
};
