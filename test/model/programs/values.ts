import type { Dice } from './dice.ts';

const DAY = 86_400_000;

/**
 * The numbers of a program. Short lists make ties common, and `wide` spreads them from moments to weeks. A program that
 * is played out has no delay of 0, and only gaps short enough to make each call in.
 */
export function createValues(exact: boolean, playsOut = false) {
  const short = exact ? [0.25, 1, 8, 8, 16, 16, 24, 32, 40, 64, 100] : [0.1, 0.3, 10, 1000 / 60, 20, 100 / 3, 50, 100];
  const scales = exact ? [0, 0.25, 0.5, 1, 1, 2, 4] : [0, 0.1, 1 / 3, 1, 1.5, 3];
  const wide = (dice: Dice) => (exact ? (1 + dice.below(15)) * 2 ** (dice.below(31) - 3) : dice.below(50_000) / 10 + 1);
  const span = (dice: Dice) => (!playsOut && dice.oneIn(6) ? wide(dice) : dice.pick(short));
  return {
    frameMs: exact ? 16 : 1000 / 60,
    playsOut,
    wide,
    span,
    short: (dice: Dice) => dice.pick(short),
    spanOrZero: (dice: Dice) => (!playsOut && dice.oneIn(6) ? 0 : span(dice)),
    delay: (dice: Dice) => (!playsOut && dice.oneIn(5) ? dice.pick([0, 0, 0, -8, Infinity]) : span(dice)),
    gap: (dice: Dice) => (playsOut ? 4 * dice.pick(short) : exact && dice.oneIn(4) ? 30 * DAY : wide(dice)),
    scale: (dice: Dice) => dice.pick(scales),
    rate: (dice: Dice) => dice.pick(scales) || 1,
    reason: (dice: Dice) => dice.pick([undefined, undefined, undefined, 'menu']),
  };
}
