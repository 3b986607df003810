import { steppedProgress } from '../gauge/motion.js';
import { looksPaused } from '../picture/paused.js';
import { timeText } from '../text/time-text.js';
import type { CheckedItem } from './item.js';

/** All of an item's picture that changes with time. */
export interface Look {
  readonly progress: number;
  readonly text: string;
  readonly paused: boolean;
  /** The source's time until any of this changes. */
  readonly changesIn: number;
}

/** The length of the path along which each shape's edge moves, in widths. */
const PATHS = { ring: 0.9 * Math.PI, sweep: 4, bar: 1 };

/** @param density Device pixels to a unit of the item's size. */
export function lookOf({ source, shape, size, format }: CheckedItem, density: number): Look {
  const { progress, changesIn } = steppedProgress(source, PATHS[shape] * size * density);
  const isOff = source?.kind === 'buff' && !source.live;
  const time = isOff || !format ? undefined : timeText(source, { format });
  return {
    progress: isOff ? 1 : progress,
    text: time?.text ?? '',
    paused: looksPaused(source),
    changesIn: Math.min(changesIn, time?.changesIn ?? Infinity),
  };
}
