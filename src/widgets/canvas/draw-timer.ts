import { defaultScope, DEV, hostClock, refuse } from '../../core/inner.js';
import { checkItem, type TimerItem } from './item.js';
import { lookOf } from './look.js';
import { drawItem, heightOf } from './shapes.js';
import { readTheme, type Theme } from './theme.js';

/** Reading the theme makes the browser work out styles, which is too slow for each call. */
const THEME_KEEPS_MS = 250;

const themes = /* @__PURE__ */ new WeakMap<object, { theme: Theme; readAt: number }>();

function recentTheme(canvas: HTMLCanvasElement | OffscreenCanvas): Theme {
  const now = hostClock().read();
  let known = themes.get(canvas);
  if (!known || now - known.readAt >= THEME_KEEPS_MS) {
    themes.set(canvas, (known = { theme: readTheme(canvas), readAt: now }));
  }
  return known.theme;
}

/**
 * Draws a timer once, as `<TimerCanvas>` would, on a canvas of your own. It draws over what is there, follows the
 * context's transform and alpha, and leaves its settings as they were. It throws for a bad item.
 *
 * @example
 * drawTimer(context, { timer: respawn, x: enemy.x, y: enemy.y - 30, size: 24, shape: 'ring' });
 */
export function drawTimer(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  item: TimerItem,
): void {
  if (typeof context?.fillRect !== 'function')
    refuse('drawTimer', 'context', DEV && "a canvas's 2D context", context, false);
  const checked = checkItem('drawTimer', 'item', item, defaultScope());
  const theme = recentTheme(context.canvas);
  const { a, b } = context.getTransform();
  const look = lookOf(checked, Math.hypot(a, b));
  context.save();
  context.lineCap = 'butt';
  context.setLineDash([]);
  drawItem(
    context,
    { left: item.x, top: item.y, width: checked.size, height: heightOf(checked, theme) },
    checked,
    look,
    theme,
  );
  context.restore();
}
