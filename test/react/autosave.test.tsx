import { act } from '@testing-library/react';
import { type AutosaveOptions, createAutosave, useAutosave } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { createWorld, fail } from '../support/world.ts';

const leavePage = () => act(() => void dispatchEvent(new Event('pagehide')));
const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

/** `answer` gives how long the nth save takes, or throws. */
function editing(answer: (call: number) => number = () => 0, options?: AutosaveOptions) {
  const stage = createStage();
  const steady = () => stage.clock.wallTime;
  const stored: Record<string, string> = {};
  const waits: [at: number, arrive: () => void][] = [];
  const subject = stage.mount(({ id = 'a', ...more }: any = {}) =>
    useAutosave(
      id,
      async (text: string) => {
        stage.note(`${id} ${text}`);
        const time = answer(stage.log.length);
        if (time > 0) await new Promise<void>((arrive) => waits.push([steady() + time, arrive]));
        stored[id] = text;
      },
      { backoff: { jitter: 0 }, ...options, ...more },
    ),
  );
  async function pass(ms: number) {
    for (let left = ms; left >= 0; left -= 500) {
      if (left < ms) await stage.clock.advance(500);
      await act(async () => waits.filter(([at]) => at <= steady()).forEach(([, arrive]) => arrive()));
    }
  }
  const type = (text: string) => act(() => subject.result.current.change(text));
  return { ...stage, ...subject, stored, pass, type, status: () => subject.result.current.status };
}

test('it saves when the edits stop, or after ten seconds of them, whatever is paused or cleared', async () => {
  const { type, pass, log, status, scheduler } = editing(() => 500);
  scheduler().pause();
  const statuses = [status()];
  for (let edit = 1; edit <= 22; edit++) {
    type(`${edit}`);
    scheduler().clear();
    await pass(500);
  }
  for (let step = 0; step < 3; step++) {
    statuses.push(status());
    await pass(500);
  }
  expect([log, statuses]).toEqual([
    ['a 20@10000', 'a 22@11500'],
    ['saved', 'waiting', 'saving', 'saved'],
  ]);
});

test('each document keeps its own text, also one that comes after the switch or the unmount', async () => {
  const { type, update, pass, log, result, unmount } = editing();
  const first = result.current;
  type('one');
  update({ id: 'b' });
  type('two');
  await pass(0);
  first.change('late');
  unmount();
  await pass(0);
  result.current.change('last');
  await pass(0);
  expect(log).toEqual(['a one@0', 'a late@0', 'b two@0', 'b last@0']);
});

test('an id that is written inline is compared by value', async () => {
  const { type, update, pass, log } = editing();
  for (const text of ['one', 'two']) {
    update({ id: ['note', 7] });
    type(text);
  }
  await pass(1000);
  expect(log).toEqual(['note,7 two@1000']);
});

test('a slow save holds the next back, across a switch away and back, and flush waits for the latest', async () => {
  const { type, update, pass, log, stored, result } = editing((call) => (call === 1 ? 5000 : 500));
  type('old');
  update({ id: 'b' });
  update({});
  type('new');
  let published;
  await act(async () => void result.current.flush().then((isSaved) => (published = isSaved && stored.a)));
  await pass(6000);
  expect([log, published]).toEqual([['a old@0', 'a new@5000'], 'new']);
});

test('a save that fails is tried again with backoff, after an unmount too, and leaving asks first meanwhile', async () => {
  const { type, pass, log, result, unmount, stored } = editing((call) => (call < 3 ? fail('down') : 0));
  type('text');
  expect([asksBeforeLeaving(), await act(result.current.flush)]).toEqual([false, false]);
  expect([result.current.status, result.current.error, asksBeforeLeaving()]).toEqual([
    'failed',
    new Error('down'),
    true,
  ]);
  unmount();
  await pass(4000);
  expect([log, stored, asksBeforeLeaving()]).toEqual([['a text@0', 'a text@0', 'a text@4000'], { a: 'text' }, false]);
});

test('when backoff has stopped, the value is kept, and the next change is tried', async () => {
  const { type, pass, stored, status } = editing((call) => (call === 1 ? fail() : 0), { backoff: () => null });
  type('one');
  await pass(20_000);
  expect([status(), stored]).toEqual(['failed', {}]);
  type('two');
  await pass(1000);
  expect([status(), stored]).toEqual(['saved', { a: 'two' }]);
});

test('a save that timed out and arrives after a later one is put right', async () => {
  const { type, pass, log, stored } = editing((call) => (call === 1 ? 10_000 : 0), { timeout: '2s' });
  type('old');
  await pass(1500);
  type('new');
  await pass(10_000);
  expect([log, stored]).toEqual([['a old@1000', 'a new@5000', 'a new@11000'], { a: 'new' }]);
});

test('hiding the page saves at once, and leaving it does not wait for a save that is under way', async () => {
  const { type, pass, clock, log, stored } = editing((call) => (call === 1 ? 3000 : 0));
  type('one');
  act(() => void (clock.hidden = true));
  type('two');
  expect(log).toEqual(['a one@0']);
  leavePage();
  expect(log).toEqual(['a one@0', 'a two@0']);
  await pass(3000);
  expect(stored).toEqual({ a: 'two' });
});

test("two hooks with one id never get each other's values", async () => {
  const { mount, clock, log, note } = createStage();
  const { result, unmount } = mount(() =>
    ['title', 'body'].map((part) => useAutosave(1, (text) => note(`${part} ${text}`))),
  );
  act(() => result.current.forEach(({ change }, index) => change(index)));
  unmount();
  await clock.advance('1m');
  expect(log).toEqual(['title 0@0', 'body 1@0']);
});

test.each(['stays', 'is left'])(
  "one editor's failed save never outlasts another's later one, if the page %s",
  async (page) => {
    const { mount, clock } = createStage();
    const server = { isUp: false, text: '' };
    const upload = async (text: string) => void (server.isUp ? (server.text = text) : fail());
    const { result } = mount(() => [useAutosave('note', upload), useAutosave('note', upload)] as const);
    act(() => result.current[0].change('old'));
    await clock.advance('1s');
    server.isUp = true;
    act(() => result.current[1].change('new'));
    await act(result.current[1].flush);
    if (page === 'stays') await clock.advance('1m');
    else leavePage();
    expect(server.text).toBe('new');
    await clock.advance('1m');
  },
);

test("a page that is left sends one editor's later text again, behind another's that is under way", async () => {
  const { mount, clock, log, note } = createStage();
  let arrive!: () => void;
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  const upload = (text: string) => (note(text), text === 'old' && arrival);
  const { result } = mount(() => [useAutosave('slow', upload), useAutosave('slow', upload)] as const);
  act(() => result.current[0].change('old'));
  act(() => result.current[1].change('new'));
  await act(result.current[1].flush);
  await clock.advance('1s');
  leavePage();
  expect(log).toEqual(['new@0', 'old@1000', 'new@1000']);
  arrive();
  await clock.advance('1m');
});

test('a bad option is reported once, and drops nothing', async () => {
  const { type, update, pass, errors, stored } = editing();
  type('text');
  update({ wait: 'soon' });
  update({ wait: 'soon' });
  await pass(1000);
  expect([errors, stored]).toEqual([[expect.stringContaining('useAutosave: wait must be')], { a: 'text' }]);
});

test('createAutosave tells its subscribers, and saves on dispose', () => {
  const { scheduler, log, note } = createWorld();
  const draft = createAutosave(scheduler, note);
  draft.subscribe(() => note(draft.status));
  draft.change('text');
  draft.dispose();
  expect(log).toEqual(['waiting@0', 'saving@0', 'text@0', 'saved@0']);
  expect(() => createAutosave(scheduler, note, { timeout: 0 })).toThrow(
    'createAutosave: timeout must be longer than 0',
  );
});

test('an editor that is mounted anew answers for what the last one left unsaved, until its own edit replaces that', async () => {
  let isUp = false;
  const { type, pass, unmount, update, result, log, status } = editing(() => (isUp ? 0 : fail()));
  type('old');
  unmount();
  await pass(0);
  update();
  expect([status(), await act(result.current.flush)]).toEqual(['failed', false]);
  isUp = true;
  log.length = 0;
  type('new');
  expect(await act(result.current.flush)).toBe(true);
  leavePage();
  await pass(20_000);
  expect([log, asksBeforeLeaving()]).toEqual([['a new@0'], false]);
});

test("a late change goes to the latest render's save", async () => {
  const { mount, log, note } = createStage();
  const { result, update } = mount(([id, name]: string[]) => useAutosave([{ id }], () => note(name)), ['a', 'first']);
  const { change } = result.current;
  for (const props of [['b'], ['a', 'third'], ['b']]) update(props);
  await act(async () => change('text'));
  expect(log).toEqual(['third@0']);
});
