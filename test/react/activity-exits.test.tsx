import { act, fireEvent } from '@testing-library/react';
import { Activity, useEffect } from 'react';
import {
  CooldownButton,
  createCooldown,
  useAutosave,
  useDebouncedCallback,
  useDebouncedValue,
  useSessionTimeout,
} from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

test('a session ends in a hidden <Activity>, under a paused provider that is cleared', async () => {
  const { show, clock, log, noter, scheduler } = createStage({ paused: true });
  const Guard = () => (useSessionTimeout(1, '10s', { onTimeout: noter('onTimeout') }), null);
  for (const mode of ['visible', 'hidden'] as const)
    show(
      <Activity mode={mode}>
        <Guard />
      </Activity>,
    );
  await clock.advance('5s');
  fireEvent.keyDown(document.body);
  scheduler().clear();
  await clock.advance('1m');
  expect(log).toEqual(['onTimeout@15000']);
});

test('with flushOnExit, an <Activity> that hides a debounce makes the call', async () => {
  const { show, log, noter } = createStage();
  const Field = () => <button onClick={useDebouncedCallback(noter('saved'), 100, { flushOnExit: true })} />;
  const field = (mode: 'visible' | 'hidden') => (
    <Activity mode={mode}>
      <Field />
    </Activity>
  );
  show(field('visible')).getByRole('button').click();
  await act(async () => show(field('hidden')));
  expect(log).toEqual(['saved@0']);
});

test('an <Activity> that hides an autosave saves at once, and so does an edit from a cleanup', async () => {
  const { show, log, note } = createStage();
  function Editor() {
    const { change } = useAutosave('a', note);
    useEffect(() => () => change('from a cleanup'), [change]);
    return <button onClick={() => change('typed')} />;
  }
  const editor = (mode: 'visible' | 'hidden') => (
    <Activity mode={mode}>
      <Editor />
    </Activity>
  );
  const button = show(editor('visible')).getByRole('button');
  log.length = 0;
  act(() => button.click());
  await act(async () => show(editor('hidden')));
  expect(log).toEqual(['typed@0', 'from a cleanup@0']);
});

test('a debounced value catches up with what changed after a new key, while it was hidden', async () => {
  const { show, clock } = createStage();
  const Search = ({ user, text }: { user: number; text: string }) => useDebouncedValue(text, 300, { resetKey: user });
  const page = (mode: 'visible' | 'hidden', user: number, text: string) =>
    show(
      <Activity mode={mode}>
        <Search user={user} text={text} />
      </Activity>,
    );
  page('visible', 1, 'ann');
  page('hidden', 2, 'loading');
  page('hidden', 2, 'bob');
  const { container } = page('visible', 2, 'bob');
  await clock.advance(300);
  expect(container.textContent).toBe('bob');
});

test('a button that is hidden while it is held reports its release', async () => {
  const { show, clock, log, note, scheduler } = createStage();
  show(null);
  const cooldown = createCooldown(scheduler(), '1s');
  const page = (mode: 'visible' | 'hidden') =>
    show(
      <Activity mode={mode}>
        <CooldownButton cooldown={cooldown} hotkey="q" onRelease={note} />
      </Activity>,
    );
  page('visible');
  fireEvent.keyDown(document.body, { key: 'q' });
  await clock.advance(200);
  page('hidden');
  expect(log).toEqual(['200@200']);
});
