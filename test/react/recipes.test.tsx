import { act } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importExample } from '../support/manual.ts';
import { createStage } from '../support/stage.tsx';
import { createWorld } from '../support/world.ts';

const recipe = (name: string) => importExample('recipes', `${name}.ts`);

test("a search's late answer does not win", async () => {
  const { useSearch } = await recipe('use-search');
  const { mount, clock, scheduler } = createStage();
  const search = vi.fn(async (query: string) => (await scheduler().wait(query === 'slow' ? 2000 : 100), [query]));
  const { result, update } = mount((typed) => useSearch(typed, (query: string) => search(query)), 'slow');
  update('quick');
  for (const time of [300, 3000]) await clock.advance(time);
  expect([result.current, search.mock.calls.filter(([query]) => query === 'quick').length]).toEqual([
    { found: ['quick'] },
    1,
  ]);
});

test("a store's timers wait for a hidden page, and end with it", async () => {
  const { ToastStore } = await recipe('toast-store');
  const { scheduler, clock } = createWorld();
  const store = new ToastStore(scheduler);
  store.add('first');
  for (const hidden of [true, false]) {
    clock.hidden = hidden;
    clock.advance('4s');
  }
  store.add('second');
  clock.advance('1s');
  store.dispose();
  expect([[...store.toasts], scheduler.size]).toEqual([[{ text: 'second' }], 0]);
});

test('focus returns after the dialog has gone, and not before', async () => {
  const { useReturnFocus } = await recipe('use-return-focus');
  const { show, clock } = createStage();
  const Dialog = () => (useReturnFocus(), (<input autoFocus />));
  const page = (isOpen: boolean) => (
    <p>
      <button />
      {isOpen && <Dialog />}
    </p>
  );
  show(page(false)).getByRole('button').focus();
  const focused = [];
  for (const isOpen of [true, false]) {
    show(page(isOpen));
    await clock.advance(100);
    focused.push(document.activeElement!.tagName);
  }
  expect(focused).toEqual(['INPUT', 'BUTTON']);
});

test('each removal that is not undone is committed once', async () => {
  const { useUndoable } = await recipe('use-undoable');
  const { mount, clock, log, note } = createStage();
  const subject = mount(() => useUndoable(note));
  const { remove, undo } = subject.result.current;
  remove('a');
  remove('undone');
  undo();
  remove('b');
  await clock.advance('6s');
  remove('c');
  dispatchEvent(new Event('pagehide'));
  remove('d');
  subject.unmount();
  expect(log).toEqual(['a@0', 'b@5000', 'c@6000', 'd@6000']);
});

test('a removal is committed to the folder that it was made in', async () => {
  const { useUndoable } = await recipe('use-undoable');
  const { mount, clock, log, note } = createStage();
  const { result, update } = mount((folder) => useUndoable((id: string) => note(`${folder}/${id}`), folder), 'inbox');
  result.current.remove('a');
  update('sent');
  await clock.advance('6s');
  expect(log).toEqual(['inbox/a@0']);
});

test('a socket reconnects with backoff, stays open for hours, and closes on unmount', async () => {
  const { useSocket } = await recipe('use-socket');
  const { mount, clock, log, note } = createStage();
  let socket: any;
  vi.spyOn(Math, 'random').mockReturnValue(0);
  vi.stubGlobal('WebSocket', function () {
    note('connect');
    return (socket = { close: () => note('close') });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { update, unmount } = mount((name: string) => useSocket('ws://chat', () => note(name)), 'first handler');
  for (const [wait, event] of [
    [0, 'onclose'],
    [2000, 'onclose'],
    [4000, 'onopen'],
    ['2h', 'onclose'],
  ]) {
    await clock.advance(wait as number);
    await act(async () => socket[event!]());
  }
  await clock.advance(1000);
  update('latest handler');
  socket.onmessage();
  unmount();
  expect(log).toEqual([
    'connect@0',
    'connect@2000',
    'connect@6000',
    'connect@7207000',
    'latest handler@7207000',
    'close@7207000',
  ]);
});

test('many calls make one in the next frame', async () => {
  const { useOnceAFrame } = await recipe('use-once-a-frame');
  const { mount, clock, log, note } = createStage();
  const { result } = mount(() => useOnceAFrame(note));
  for (let frame = 0; frame < 2; frame++) {
    for (const value of [1, 2, 3]) result.current(10 * frame + value);
    await clock.advance(10);
  }
  await clock.advance(100);
  expect(log).toEqual(['3@10', '13@20']);
});
