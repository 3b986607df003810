import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { PATIENCE } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Windmill } from './code/windmill.tsx';
import code from './code/windmill.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useScopeAnimations',
  component: Windmill,
  tags: ['autodocs'],
  args: { timeScale: 1 },
  argTypes: { timeScale: { control: { type: 'range', min: 0.25, max: 4, step: 0.25 } } },
  ...onBench({
    about:
      "Makes the CSS animations, transitions and Web Animations in an element follow the nearest scope's pause and scale.",
    hint: 'Pause, or change the scale: the CSS animation and the transition keep time with the timer.',
    manual: 'animation#css-and-web-animations',
    files: { 'windmill.tsx': code },
  }),
} satisfies Meta<typeof Windmill>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, press, setControls }, clock) => {
    const rates = (): number[] => [
      ...new Set(
        find('.stage svg')
          .getAnimations({ subtree: true })
          .map(({ playState, playbackRate }) => (playState === 'paused' ? 0 : playbackRate)),
      ),
    ];
    await clock.advance('4s');
    await press('Pause');
    await waitFor(() => expect(rates()).toEqual([0]), PATIENCE);
    setControls({ timeScale: 2 });
    await press('Resume');
    await waitFor(() => expect(rates()).toEqual([2]), PATIENCE);
  }),
};
