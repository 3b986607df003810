import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PATIENCE } from '../../support/bench/checks.ts';
import '../../support/controls.css';
import { sampleDocs } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import styles from './cutscene.css?raw';
import { Cutscene } from './cutscene.tsx';
import code from './cutscene.tsx?raw';
import harbour from './harbour.tsx?raw';

const meta = {
  title: 'Examples/Cutscene',
  component: Cutscene,
  tags: ['autodocs'],
  parameters: sampleDocs({
    about: 'One routine directs the scene from top to bottom. Skip cancels it, and its `finally` sets the last shot.',
    manual: 'games',
    files: { 'cutscene.tsx': code, 'harbour.tsx': harbour, 'cutscene.css': styles },
  }),
} satisfies Meta<typeof Cutscene>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const SkipWhilePausedReachesTheEnding: Story = {
  tags: ['!dev', '!autodocs'],
  async play({ canvas, userEvent }) {
    await canvas.findByText('Skipper', {}, PATIENCE);
    await userEvent.click(canvas.getByRole('button', { name: 'Pause' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Skip' }));
    await expect(await canvas.findByText(/The kettle is on/, {}, PATIENCE)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Replay' }));
    await expect(await canvas.findByText('Skipper', {}, PATIENCE)).toBeVisible();
  },
};

export const ADoubleClickOnSkipStaysAtTheEnding: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ button, sees, userEvent }, clock) => {
    await clock.advance(100);
    await userEvent.dblClick(button('Skip'));
    await clock.advance(100);
    await sees('.cutscene-bar p', 'Keeper Welcome home. The kettle is on.');
  }),
};

export const TheFocusOutlastsTheEnding: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ button, disabledButtons, userEvent }, clock) => {
    await clock.advance(100);
    button('Pause').focus();
    for (let sleeps = 0; sleeps < 200 && disabledButtons().includes('Replay'); sleeps++) await clock.step('5s');
    await expect(button('Pause')).toBeEnabled();
    await expect(button('Pause')).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(disabledButtons()).toEqual(['Pause', 'Skip']);
  }),
};
