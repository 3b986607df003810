import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { Toasts } from './toasts.tsx';
import code from './toasts.tsx?raw';

const meta = {
  title: 'Examples/Toasts',
  component: Toasts,
  tags: ['autodocs'],
  ...framed({
    about: 'A toast closes after five seconds, not counting the time for which it is focused, or any toast is hovered.',
    hint: 'Save a few drafts, then point at a toast or tab into it.',
    manual: 'hooks',
    files: { 'toasts.tsx': code },
  }),
} satisfies Meta<typeof Toasts>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const WaitsForHoverAndFocus: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await userEvent.click(canvas.getByText('Save draft'));
    const toast = canvas.getByRole('listitem');
    await clock.advance('3s');
    await userEvent.hover(toast);
    await clock.advance('6s');
    await userEvent.tab();
    await userEvent.unhover(toast);
    await clock.advance('6s');
    await userEvent.tab({ shift: true });
    await clock.advance(1999);
    await expect(toast).toBeInTheDocument();
    await clock.advance(1);
    await expect(toast).not.toBeInTheDocument();
  }),
};

export const NothingMovesUnderThePointer: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    const save = canvas.getByText('Save draft');
    const topOf = (element: Element): number => element.getBoundingClientRect().top;
    const saveTop = topOf(save);
    await userEvent.click(save);
    await clock.advance('3s');
    await userEvent.click(save);
    await expect(topOf(save)).toBe(saveTop);

    const second = canvas.getAllByRole('listitem')[1]!;
    const secondTop = topOf(second);
    await userEvent.hover(second);
    await clock.advance('10s');
    await expect(topOf(second)).toBe(secondTop);
    await userEvent.unhover(second);
    await clock.advance('2s');
    await expect(canvas.getAllByRole('listitem')).toEqual([second]);
  }),
};

export const DismissingKeepsTheFocusAndFreesTheRest: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    const save = canvas.getByText('Save draft');
    await userEvent.tripleClick(save);
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(save).toHaveFocus();
    await userEvent.click(canvas.getAllByText('Dismiss')[1]!);
    await expect(canvas.getByRole('listitem')).toHaveTextContent('Draft 2 saved');
    await clock.advance('5s');
    await expect(canvas.queryByRole('listitem')).toBeNull();
  }),
};

export const ADoubleClickDismissesOneToast: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }) => {
    await userEvent.dblClick(canvas.getByText('Save draft'));
    for (const detail of [1, 2]) await fireEvent.click(canvas.getAllByText('Dismiss')[0]!, { detail });
    await expect(canvas.getByRole('listitem')).toHaveTextContent('Draft 2 saved');
  }),
};
