import type { Meta, StoryObj } from '@storybook/react-vite';
import { type Duration, parseDuration } from 'tickloom';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Feed } from './code/feed.tsx';
import code from './code/feed.tsx?raw';

const OPENED_AT = Date.now();

function fromOpening(time: Duration, direction: 1 | -1 = 1): string {
  return new Date(OPENED_AT + direction * parseDuration(time)).toISOString();
}

const meta = {
  title: 'Hooks/Everyday/useTimeAgo',
  component: Feed,
  tags: ['autodocs'],
  args: {
    posts: [
      { title: 'Next race', at: fromOpening('2d 12h') },
      { title: 'Results are in', at: fromOpening('50s', -1) },
      { title: 'The race began', at: fromOpening('3h 10m', -1) },
      { title: 'Entries opened', at: fromOpening('15d', -1) },
    ],
  },
  ...onBench({
    about:
      'Gives a date as “3 minutes ago” or “in 2 days”, in any language that `Intl` has. It renders only when the text changes.',
    hint: 'Switch the language. As the minutes pass, only the row that changes renders.',
    realTime: true,
    manual: 'clocks#the-present-and-relative-times',
    files: { 'feed.tsx': code },
  }),
} satisfies Meta<typeof Feed>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, userEvent }, clock) => {
    const times = (): string[] => canvas.getAllByRole('time').map(({ textContent }) => textContent);
    clock.wallTime = OPENED_AT;
    await clock.advance('1s');
    await expect(times()).toEqual(['in 2 days', 'now', '3 hours ago', '2 weeks ago']);
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'Deutsch');
    await expect(times()).toEqual(['in 2 Tagen', 'jetzt', 'vor 3 Stunden', 'vor 2 Wochen']);
    const { length } = await logOf('render');
    await clock.advance('10s');
    await expect((await logOf('render')).slice(length)).toEqual(['shows vor 1 Minute']);
  }),
};
