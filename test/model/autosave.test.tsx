import { act, cleanup } from '@testing-library/react';
import { type Autosave, createScheduler, useAutosave } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { Dice } from './programs/dice.ts';

const PROGRAMS = Number(process.env.AUTOSAVE_PROGRAMS ?? 150);
const IDS = ['a', 'b', 'c'];

async function play(seed: number) {
  const dice = new Dice(seed);
  const { show, clock, errors } = createStage();
  const network = createScheduler({ clock });
  const story = [`seed ${seed}`];
  const [typed, stored] = [{}, {}] as [Record<string, string>, Record<string, string>];
  const underWay = new Set<string>();
  const overlaps: string[] = [];
  /** Of every render so far. A handler may call any of them. */
  const handles: [id: string, autosave: Autosave<string>][] = [];
  /** Of a second editor, beside the first. */
  let paneHandle: (typeof handles)[number] | undefined;
  let [id, mounts, hasPane, isUp, failures] = ['a', 0, false, false, 0];

  async function save(id: string, text: string) {
    if (underWay.has(id)) overlaps.push(text);
    underWay.add(id);
    const fails = !isUp && dice.oneIn(3);
    await network.wait(dice.pick([0, 100, 3000, 20_000]));
    underWay.delete(id);
    if (fails) throw new Error(`failure ${++failures}`);
    stored[id] = text;
  }
  function Editor({ id, isPane = false }: { id: string; isPane?: boolean }) {
    handles.push([id, useAutosave(id, (text: string) => save(id, text))]);
    if (isPane) paneHandle = handles.at(-1);
    return null;
  }
  const render = () => show([hasPane && <Editor key="pane" id={id} isPane />, <Editor key={mounts} id={id} />]);
  const edit = ([id, { change }]: (typeof handles)[number]) => change((typed[id] = `${id} ${story.length}`));
  const operations: Record<string, () => unknown> = {
    edit: () => act(async () => edit(handles.at(-1)!)),
    editLate: () => act(async () => edit(dice.pick(handles))),
    editPane: () => act(async () => edit(paneHandle ?? handles.at(-1)!)),
    flush: () => act(async () => void handles.at(-1)![1].flush()),
    switch: () => ((id = dice.pick(IDS)), render()),
    remount: () => (mounts++, render()),
    pane: () => ((hasPane = !hasPane), render()),
    unmount: () => show(null),
    hide: () => act(async () => void (clock.hidden = !clock.hidden)),
    pass: () => clock.advance(dice.pick([50, 1000, 5000])),
  };

  render();
  for (let turn = 0; turn < 30; turn++) {
    const name = dice.pick([...Object.keys(operations), 'edit', 'edit', 'pass', 'pass']);
    story.push(name);
    await operations[name]!();
  }
  isUp = true;
  await clock.advance('1h');
  expect([stored, overlaps, errors], story.join('\n')).toEqual([typed, [], []]);
  cleanup();
  return failures;
}

test('each document ends with its own last edit, and saves of one never overlap', async () => {
  let failures = 0;
  for (let seed = 1; seed <= PROGRAMS; seed++) failures += await play(seed * 7919);
  expect(failures).toBeGreaterThan(PROGRAMS);
}, 600_000);
