import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useMemo } from 'react';
import { expect } from 'storybook/test';
import { PATIENCE } from '../../support/bench/checks.ts';
import '../../support/controls.css';
import { sampleDocs } from '../../support/sample-docs.tsx';
import type { Trip } from './find-path.ts';
import { PathFinder } from './path-finder.tsx';
import code from './path-finder.tsx?raw';
import workerCode from './path.worker.ts?raw';
import { makeTerrain } from './terrain.ts';

interface CountryProps {
  /** The width of the grid, in cells. */
  width: number;
  /** Each number gives another map. */
  seed: number;
}

function makeTrip({ width, seed }: CountryProps): Trip {
  const terrain = makeTerrain(width, seed);
  const cellAt = (across: number, down: number): number =>
    Math.floor(terrain.height * down) * width + Math.floor(width * across);
  return { terrain, start: cellAt(0.03, 0.1), goal: cellAt(0.97, 0.9) };
}

function Country({ width, seed }: CountryProps): ReactElement {
  const trip = useMemo(() => makeTrip({ width, seed }), [width, seed]);
  return <PathFinder key={`${width} ${seed}`} trip={trip} />;
}

const meta = {
  title: 'Examples/Path finding',
  component: Country,
  tags: ['autodocs'],
  args: { width: 3000, seed: 3 },
  argTypes: {
    width: { control: 'inline-radio', options: [500, 1500, 3000, 4500] },
    seed: { control: { type: 'number', min: 1, step: 1 } },
  },
  parameters: {
    clock: 'frame',
    ...sampleDocs({
      about: 'The same search, in the worker pool or on the main thread. Run it both ways, and watch the frame times.',
      manual: 'messages-and-workers',
      files: { 'path-finder.tsx': code, 'path.worker.ts': workerCode },
    }),
  },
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
