import { screen } from '@testing-library/react';
import { TimerProvider } from 'tickloom';
import 'tickloom/styles.css';
import { createTestClock } from 'tickloom/testing';
import { expect, test } from 'vitest';
import { Arena } from '../../stories/examples/arena/arena.tsx';
import { touchScreen } from './support/devtools-input.ts';
import { mount } from './support/mount.tsx';

const button = (name: string) => screen.getByRole('button', { name });
const bossHealth = () => Number(screen.getByRole('meter', { name: 'Boss health' }).ariaValueNow);
const heroSpot = () => document.querySelector<HTMLElement>('.arena-hero')!.dataset.spot;

test('one thumb charges Nova while the other steps, taps the floor and casts', async () => {
  const clock = createTestClock({ frameMs: 200 });
  mount(
    <TimerProvider clock={clock}>
      <Arena />
    </TimerProvider>,
  );
  const touch = await touchScreen();
  const otherThumb = async (name: string) => {
    await touch.down(2, button(name));
    await touch.up(2);
    await clock.advance(200);
    return [heroSpot(), bossHealth()];
  };
  await touch.tap(button('Fight'));
  await screen.findByRole('button', { name: 'Nova' });
  await expect.poll(() => screen.queryByRole('dialog')).toBeNull();

  await touch.down(1, button('Nova'));
  expect(await otherThumb('Step left')).toEqual(['0', 3000]);
  expect(await otherThumb('Stand on spot 3')).toEqual(['2', 3000]);
  expect(await otherThumb('Bolt')).toEqual(['2', 2960]);
  await touch.up(1);
  await clock.advance(0);
  expect(bossHealth()).toBe(2960 - 60);
});
