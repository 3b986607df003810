import type { Span } from '../../core/inner.js';
import type { Size } from '../picture/picture.js';
import { type TextStyle, timeText } from '../text/time-text.js';
import { steppedProgress } from './motion.js';
import { perimeter } from './use-gauge.js';

/** What a button and a buff icon both show: a shade, and the time left of a source that is going to end. */
export function drawTile(
  source: Span | undefined,
  size: Size,
  style: TextStyle,
): { progress: number; time: string; changesIn: number } {
  const { progress, changesIn } = steppedProgress(source, perimeter(size));
  if (!source?.live || source.duration === Infinity) return { progress, time: '', changesIn };
  const time = timeText(source, style);
  return { progress, time: time.text, changesIn: Math.min(changesIn, time.changesIn) };
}
