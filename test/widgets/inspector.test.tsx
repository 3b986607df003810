import { fireEvent, screen } from '@testing-library/react';
import { TimerInspector, type TimerInspectorProps } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

async function inspecting(props?: TimerInspectorProps) {
  const stage = createStage();
  stage.show(<TimerInspector {...props} />);
  const scene = stage.scheduler().scope({ label: 'scene' });
  const fuse = scene.timeout(() => {}, '5s', { label: '<i>fuse</i>' });
  stage.scheduler().repeat(() => {}, '1s');
  await stage.clock.step();
  const names = () => screen.getAllByRole('rowheader').map((cell) => cell.textContent!.trim());
  return { ...stage, scene, fuse, names };
}

const press = (name: string) => fireEvent.click(screen.getByRole('button', { name }));

test('it lists scopes and timers by their labels, as they come and go', async () => {
  const { clock, names, scheduler } = await inspecting();
  expect([names(), scheduler().size]).toEqual([['scheduler', 'repeat', 'scene scope', '<i>fuse</i> timeout'], 2]);
  await clock.advance(5300);
  expect(names()).toEqual(['scheduler', 'repeat', 'scene scope']);
});

test("it pauses, scales and cancels, and never lifts the app's own pause", async () => {
  const { scene, fuse } = await inspecting();
  press('Pause <i>fuse</i>');
  expect(fuse.status).toBe('paused');
  scene.pause();
  press('Pause scene');
  press('Resume scene');
  for (const value of ['0.5', '', '-1'])
    fireEvent.change(screen.getByLabelText('Time scale scene'), { target: { value } });
  press('Cancel <i>fuse</i>');
  expect([scene.paused, scene.timeScale, fuse.status]).toEqual([true, 0.5, 'idle']);
});

test('its words can be replaced, and its rows are bounded', async () => {
  const { names } = await inspecting({
    maxRows: 2,
    words: { title: 'Uhren', repeat: 'Takt', more: (count) => `${count} weitere` },
  });
  expect(names()).toEqual(['scheduler', 'Takt']);
  expect(screen.getByRole('table', { name: 'Uhren' }).nextSibling!.textContent).toBe('2 weitere');
});

test('when the row that has the focus goes, the name in the next row takes it, or else in the row before', async () => {
  const { clock } = await inspecting();
  const focused = () => document.activeElement!.textContent!.trim();
  screen.getByRole('button', { name: 'Cancel repeat' }).focus();
  press('Cancel repeat');
  const afterCancel = focused();
  screen.getByRole('button', { name: 'Pause <i>fuse</i>' }).focus();
  await clock.advance(5300);
  expect([afterCancel, focused()]).toEqual(['scene', 'scene']);
});

test('the focus passes over rows that go together', async () => {
  const { clock, scene } = await inspecting();
  screen.getByLabelText('Time scale scene').focus();
  scene.dispose();
  await clock.advance(300);
  expect(document.activeElement!.textContent!.trim()).toBe('repeat');
});

test('a row that goes leaves the focus alone if it is elsewhere', async () => {
  const { clock, names } = await inspecting();
  const button = screen.getByRole('button', { name: 'Pause repeat' });
  button.focus();
  await clock.advance(5300);
  expect([names().length, document.activeElement]).toEqual([3, button]);
});

test('the second click of a double click acts only on the row of the first', async () => {
  const { clock, scene, fuse } = await inspecting();
  const flare = scene.timeout(() => {}, '9s', { label: 'flare' });
  await clock.advance(300);
  const click = (name: string, detail: number) => fireEvent.click(screen.getByRole('button', { name }), { detail });
  click('Cancel <i>fuse</i>', 1);
  click('Cancel flare', 2);
  click('Pause scene', 1);
  click('Resume scene', 2);
  expect([fuse.status, flare.status, scene.paused]).toEqual(['idle', 'running', false]);
});
