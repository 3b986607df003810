import { expect, test } from 'vitest';
import { bossHealth, button, GET_READY, menuTitle, showArena } from './support/arena.tsx';
import { touchScreen } from './support/devtools-input.ts';

const heroSpot = () => document.querySelector<HTMLElement>('.arena-hero')!.dataset.spot;

test('one thumb charges Nova while the other steps, taps the floor and casts', async () => {
  const clock = showArena();
  const touch = await touchScreen();
  const otherThumb = async (name: string) => {
    await touch.down(2, button(name));
    await touch.up(2);
    await clock.advance(200);
    return [heroSpot(), bossHealth()];
  };
  await touch.tap(button('Fight'));
  await expect.poll(menuTitle).toBeUndefined();
  await clock.advance(GET_READY);

  await touch.down(1, button('Nova'));
  expect(await otherThumb('Step left')).toEqual(['0', 3000]);
  expect(await otherThumb('Stand on spot 3')).toEqual(['2', 3000]);
  expect(await otherThumb('Bolt')).toEqual(['2', 2960]);
  await touch.up(1);
  await clock.advance(0);
  expect(bossHealth()).toBe(2960 - 60);
});
