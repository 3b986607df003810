import { fittingFontSize } from '../text/fit.js';
import type { CheckedItem } from './item.js';
import type { Look } from './look.js';
import { resolveColor, type Theme } from './theme.js';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A rectangle, in the units of a context. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const TURN = 2 * Math.PI;
const NOON = -TURN / 4;
const LEAST_FONT_PX = 9;
/** Each shape's font size, as a share of its width. */
const FONT_SHARES = { ring: 0.27, sweep: 0.3, bar: 0.2 };
const LINE_HEIGHT = 1.3;
/** The width of a sweep's rim, as a share of its own. */
const RIM_SHARE = 1 / 32;

function fontSizeOf({ shape, size }: CheckedItem): number {
  return Math.min(Math.max(LEAST_FONT_PX, size * FONT_SHARES[shape]), size / 2);
}

export function heightOf(item: CheckedItem, theme: Theme): number {
  if (item.shape !== 'bar') return item.size;
  const least = theme.barHeight.endsWith('px') ? parseFloat(theme.barHeight) : item.size / 6;
  return Math.max(least, item.format ? fontSizeOf(item) * LINE_HEIGHT : 0);
}

function ringOf(width: number, theme: Theme): { stroke: number; radius: number } {
  const stroke = (width * Math.min(theme.ringWidth, 50)) / 100;
  // A wide stroke grows inwards, since nothing may be drawn outside the box.
  return { stroke, radius: Math.min(0.45 * width, (width - stroke) / 2) };
}

/** The part of a ring's box that changes as its progress goes from `from` to `to`. Both boxes are in device pixels. */
export function ringPatch(box: Box, from: number, to: number, theme: Theme): Box {
  const { left, top, width } = box;
  const { stroke, radius } = ringOf(width, theme);
  const middle = NOON + ((from + to) / 2) * TURN;
  const [x, y] = [left + width / 2 + radius * Math.cos(middle), top + width / 2 + radius * Math.sin(middle)];
  // Half the stroke, half the way along its outer edge, and a pixel for smoothing.
  const reach = stroke / 2 + (Math.abs(to - from) * TURN * width) / 4 + 1;
  const [x0, y0] = [Math.max(left, Math.floor(x - reach)), Math.max(top, Math.floor(y - reach))];
  const [x1, y1] = [Math.min(left + width, Math.ceil(x + reach)), Math.min(top + width, Math.ceil(y + reach))];
  return { left: x0, top: y0, width: x1 - x0, height: y1 - y0 };
}

function drawRing(context: Context, { left, top, width }: Box, progress: number, color: string, theme: Theme): void {
  if (theme.ringWidth <= 0) return;
  const { stroke, radius } = ringOf(width, theme);
  const strokeFrom = (share: number, style: string): void => {
    context.strokeStyle = style;
    context.beginPath();
    context.arc(left + width / 2, top + width / 2, radius, NOON + share * TURN, NOON + TURN);
    context.stroke();
  };
  context.lineWidth = stroke;
  strokeFrom(0, theme.track);
  if (progress < 1) strokeFrom(progress, color);
}

function traceTile(context: Context, { left, top, width, height }: Box, theme: Theme): void {
  const radius = theme.radius
    ? parseFloat(theme.radius) * (theme.radius.endsWith('%') ? width / 100 : 1)
    : 0.18 * width;
  context.beginPath();
  context.roundRect(left, top, width, height, Math.max(0, radius || 0));
}

/** Fills the box, with its corners rounded, and calls `drawInside` with that as the clip. */
function fillTile(context: Context, box: Box, color: string, theme: Theme, drawInside: () => void): void {
  const { left, top, width, height } = box;
  context.save();
  traceTile(context, box, theme);
  context.clip();
  context.fillStyle = color;
  context.fillRect(left, top, width, height);
  drawInside();
  context.restore();
}

/** A buff's shade grows, as on its icon. Any other shrinks. */
function drawSweep(context: Context, box: Box, progress: number, color: string, theme: Theme, grows: boolean): void {
  const [from, to] = grows ? [0, progress] : [progress, 1];
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  fillTile(context, box, color, theme, () => {
    if (from >= to) return;
    context.fillStyle = theme.shade;
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, box.width, NOON + from * TURN, NOON + to * TURN);
    context.fill();
    // The shade is as dark as a dark page, so the tile keeps a rim of its colour. The clip takes half of the stroke.
    context.strokeStyle = color;
    context.lineWidth = 2 * RIM_SHARE * box.width;
    traceTile(context, box, theme);
    context.stroke();
  });
}

function drawBar(context: Context, box: Box, progress: number, color: string, theme: Theme): void {
  fillTile(context, box, theme.track, theme, () => {
    context.fillStyle = color;
    context.fillRect(box.left, box.top, box.width * (1 - progress), box.height);
  });
}

function drawText(context: Context, box: Box, item: CheckedItem, text: string, theme: Theme): void {
  const room = box.width * (item.shape === 'ring' ? Math.max(0.4, 0.86 - theme.ringWidth / 100) : 0.88);
  const fontSize = Math.min(fontSizeOf(item), Math.max(6, fittingFontSize(text, room) ?? Infinity));
  // Digits are about 0.72 em high. Their baseline is the same in every browser, which 'middle' is not.
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2 + 0.36 * fontSize];
  // Over a bar's fill or a sweep's shade, an outline keeps it readable.
  const isOutlined = item.shape !== 'ring';
  context.font = `${isOutlined ? 700 : 600} ${fontSize}px ${theme.fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  if (isOutlined) {
    context.lineWidth = 0.18 * fontSize;
    context.lineJoin = 'round';
    context.strokeStyle = 'rgb(0 0 0 / 0.75)';
    context.strokeText(text, x, y, room);
  }
  context.fillStyle = isOutlined ? theme.tileText : theme.pageText;
  context.fillText(text, x, y, room);
}

const SHAPES = { ring: drawRing, sweep: drawSweep, bar: drawBar };

/** Draws an item inside `box`, over whatever is there. */
export function drawItem(context: Context, box: Box, item: CheckedItem, look: Look, theme: Theme): void {
  if (box.width <= 0 || box.height <= 0) return;
  const own = item.color && !theme.isForced ? resolveColor(context.canvas, theme, item.color) : undefined;
  const color = item.shape === 'sweep' ? (own ?? theme.surface) : look.paused ? theme.paused : (own ?? theme.accent);
  SHAPES[item.shape](context, box, look.progress, color, theme, item.source?.kind === 'buff');
  if (!look.text) return;
  // Letters may reach further than digits.
  const mayOverflow = /[^\d:.]/.test(look.text);
  if (mayOverflow) clipTo(context, box);
  drawText(context, box, item, look.text, theme);
  if (mayOverflow) context.restore();
}

/** Saves the context's state, and clips it. */
export function clipTo(context: Context, { left, top, width, height }: Box): void {
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
}
