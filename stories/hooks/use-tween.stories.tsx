import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { HealthBar } from './code/health-bar.tsx';
import code from './code/health-bar.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useTween',
  component: HealthBar,
  tags: ['autodocs'],
  args: { duration: '1s', ease: 'ease-out' },
  argTypes: {
    duration: { control: 'text' },
    ease: { control: 'inline-radio', options: ['linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out'] },
  },
  ...onBench({
    about: 'A value that moves to each new target in scope time, with no render.',
    hint: 'Heal in the middle of a hit: the bar turns round from where it is.',
    manual: 'animation#tweens',
    files: { 'health-bar.tsx': code },
  }),
} satisfies Meta<typeof HealthBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { ease: 'linear' },
  ...visit(async ({ disabledButtons, find, logOf, press }, clock) => {
    const shown = (): number => parseFloat(find('.stage rect:last-child').getAttribute('width')!);
    await expect(disabledButtons()).toEqual(['Heal']);
    await press('Take a hit');
    await clock.advance('500ms');
    await expect(shown()).toBeCloseTo(85);
    await press('Heal');
    await clock.advance('500ms');
    await expect(shown()).toBeCloseTo(92.5);
    await clock.advance('500ms');
    await expect(await logOf('health')).toEqual(['set off from 100', 'set off from 85', 'arrived at 100']);
  }),
};
