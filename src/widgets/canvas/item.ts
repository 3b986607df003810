import { checkOptional, checkType, DEV, refuse, type Scope, type Span } from '../../core/inner.js';
import { readSource, type TimerSource } from '../picture/source.js';
import { checkFormat, type TimeFormat } from '../text/time-text.js';

/**
 * One timer's picture on a canvas. Lengths are in CSS pixels.
 *
 * @example
 * const item: TimerItem = { timer, x: 20, y: 20, size: 48, shape: 'ring', format: 'clock' };
 */
export interface TimerItem {
  /** Any timer, sequence, cooldown, buff or tween, or two dates. */
  timer: TimerSource;
  /** Its left edge. */
  x: number;
  /** Its top edge. */
  y: number;
  /** Its width. A ring or a sweep is as high, and a bar is thin. */
  size: number;
  /** Each drains as time passes. */
  shape: 'ring' | 'sweep' | 'bar';
  /** With it, the time left is written in the middle. */
  format?: TimeFormat;
  /** Any CSS colour, for a ring's arc, a bar's fill or a sweep's tile. Default: the theme's. */
  color?: string;
}

/** An item that has been checked. Its position is left in `item`, whose owner may change it. */
export interface CheckedItem {
  readonly item: TimerItem;
  readonly source: Span | undefined;
  readonly size: number;
  readonly shape: TimerItem['shape'];
  readonly format: TimeFormat | undefined;
  readonly color: string | undefined;
}

const SHAPES = ['ring', 'sweep', 'bar'] as const;

export function checkLength(caller: string, argument: string, value: number): number {
  return Number.isFinite(value) && value >= 0
    ? value
    : refuse(caller, argument, DEV && 'a finite number of 0 or more', value);
}

/** @param name What an error calls the item. */
export function checkItem(caller: string, name: string, item: TimerItem, scope: Scope): CheckedItem {
  const { timer, size, shape, format, color } = checkType(caller, name, 'object', item);
  for (const axis of ['x', 'y'] as const) {
    if (!Number.isFinite(item[axis])) refuse(caller, `${name}.${axis}`, DEV && 'a finite number', item[axis]);
  }
  if (!SHAPES.includes(shape)) refuse(caller, `${name}.shape`, DEV && `'${SHAPES.join("' or '")}'`, shape);
  checkOptional(caller, `${name}.color`, 'string', color);
  if (color != null && globalThis.CSS?.supports?.('color', color) === false) {
    refuse(caller, `${name}.color`, DEV && 'a CSS colour', color);
  }
  return {
    item,
    source: readSource(caller, `${name}.timer`, timer, scope),
    size: checkLength(caller, `${name}.size`, size),
    shape,
    format: format == null ? undefined : checkFormat(caller, format),
    color: color ?? undefined,
  };
}
