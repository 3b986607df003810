import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useRef, useState } from 'react';
import { type Duration, useScheduler } from 'tickloom';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Notebook } from './code/autosave.tsx';
import code from './code/autosave.tsx?raw';

function WithServer({ wait }: { wait: Duration }): ReactElement {
  const scheduler = useScheduler();
  const [stored, setStored] = useState<Record<string, string>>({});
  const isUp = useRef(true);

  async function upload(note: string, text: string): Promise<void> {
    await scheduler.wait('500ms');
    if (!isUp.current) throw new Error('The server is down');
    setStored((before) => ({ ...before, [note]: text }));
  }

  return (
    <>
      <Notebook upload={upload} wait={wait} />
      <label>
        <input
          type="checkbox"
          role="switch"
          defaultChecked
          onChange={({ target }) => (isUp.current = target.checked)}
        />{' '}
        Server
      </label>
      <p>
        It has{' '}
        {Object.entries(stored)
          .map(([note, text]) => `“${text}” in ${note}`)
          .join(' and ') || 'nothing yet'}
        .
      </p>
    </>
  );
}

const meta = {
  title: 'Hooks/Everyday/useAutosave',
  component: WithServer,
  tags: ['autodocs'],
  args: { wait: '2s' },
  argTypes: { wait: { control: 'text', table: { type: { summary: 'Duration' } } } },
  ...onBench({
    about: 'Saves each document’s own edits, in order, and tries again when that fails.',
    hint: 'Write, and change notes at once. Then switch the server off, write more, and switch it on.',
    realTime: true,
    manual: 'autosave-and-sessions#autosave',
    files: { 'autosave.tsx': code },
    clock: 'frame',
  }),
} satisfies Meta<typeof WithServer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, sees, userEvent }, clock) => {
    await userEvent.type(canvas.getByRole('textbox'), 'Milk');
    await userEvent.click(canvas.getByLabelText('Ideas'));
    await userEvent.click(canvas.getByRole('switch', { name: 'Server' }));
    await userEvent.type(canvas.getByRole('textbox'), 'Fly');
    await clock.advance('3s');
    await sees('output', 'Not saved: trying again');
    await userEvent.click(canvas.getByRole('switch', { name: 'Server' }));
    await clock.advance('10s');
    await expect(canvas.getByText(/^It has/)).toHaveTextContent(/(?=.*“Milk” in Shopping)(?=.*“Fly” in Ideas)/);
    await expect((await logOf('status')).at(-1)).toBe('is "saved"');
  }),
};
