import { screen } from '@testing-library/react';
import { TimerProvider } from 'tickloom';
import 'tickloom/styles.css';
import { createTestClock, type TestClock } from 'tickloom/testing';
import { expect, onTestFinished } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Arena } from '../../../stories/examples/arena/arena.tsx';
import { mount } from './mount.tsx';

export const SAVE_KEY = 'tickloom-arena';
/** The countdown before a fight begins or goes on. */
export const GET_READY = '2s';

export const labelled = (name: string) => document.querySelector<HTMLElement>(`.arena-screen [aria-label="${name}"]`);
export const charges = (skill: string) => Number(labelled(skill)!.dataset.charges);
export const readySkills = () =>
  [...document.querySelectorAll('.arena-actions [data-ready]')].map((key) => key.ariaLabel);
export const bossHealth = () => Number(labelled('Boss health')!.ariaValueNow);
export const heroHealth = () => Number(/\d/.exec(document.querySelector('.arena-hearts')!.ariaLabel!));
export const timeLeft = () => labelled('Time until midnight')!.querySelector('[role="timer"]')!.textContent;
export const menuTitle = () => document.querySelector('.arena-menu')?.ariaLabel;
export const button = (name: string) => screen.getByRole('button', { name });
export const press = (keys: string) => userEvent.keyboard(keys);
export const choose = (name: string) => userEvent.click(button(name));

/** Shows the arena's title menu, on a clock of its own. Any error that a timer reports fails the test. */
export function showArena(): TestClock {
  const clock = createTestClock({ frameMs: 400 });
  const errors: unknown[] = [];
  onTestFinished(() => expect(errors).toEqual([]));
  onTestFinished(() => localStorage.removeItem(SAVE_KEY));
  mount(
    <TimerProvider clock={clock} onError={(error) => errors.push(error)}>
      <Arena />
    </TimerProvider>,
  );
  return clock;
}

export async function startFight(): Promise<TestClock> {
  const clock = showArena();
  await press('{Enter}');
  await clock.advance(GET_READY);
  return clock;
}
