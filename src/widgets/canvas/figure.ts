import type { Scope } from '../../core/inner.js';
import { Painter, type Surface } from '../../react/paint/painter.js';
import type { Piece } from './board.js';
import type { CheckedItem } from './item.js';
import { type Look, lookOf } from './look.js';
import { type Box, drawItem, heightOf, ringPatch } from './shapes.js';
import type { Theme } from './theme.js';

/** The canvas that a figure is on. */
export interface Stage extends Surface {
  readonly scope: Scope;
  readonly context: CanvasRenderingContext2D;
  readonly theme: Theme;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  /** Asks for a box to be redrawn, because of a change in `scope`. */
  invalidate(box: Box, scope: Scope): void;
  report(error: unknown): void;
}

const NOWHERE: Box = { left: 0, top: 0, width: 0, height: 0 };

/** One item on a `<TimerCanvas>`. Like a widget, it has a painter that wakes it when its look changes. */
export class Figure implements Piece {
  box = NOWHERE;
  private look: Look | undefined;
  private readonly scope: Scope;
  private readonly painter: Painter;

  constructor(
    private readonly stage: Stage,
    private item: CheckedItem,
  ) {
    this.scope = item.source?.scope ?? stage.scope;
    this.painter = new Painter(this.scope, item.source, () => this.updateLook(), stage);
  }

  /** Takes the latest item, which has the same source. */
  update(item: CheckedItem): void {
    if (item.shape !== this.item.shape || item.color !== this.item.color) this.stage.invalidate(this.box, this.scope);
    this.item = { ...item, source: this.item.source };
    this.place();
    this.painter.request();
  }

  /** Reads its position, and gives whether it has moved. Edges fall on device pixels, which keeps them sharp. */
  place(): boolean {
    const { stage, item, box } = this;
    const { x, y } = item.item;
    const snap = (length: number): number => Math.round(length * stage.density);
    const [left, top] = [snap(x), snap(y)];
    const [width, height] = [snap(item.size), snap(heightOf(item, stage.theme))];
    if (left === box.left && top === box.top && width === box.width && height === box.height) return false;
    this.box = Number.isFinite(left + top) ? { left, top, width, height } : NOWHERE;
    if (box !== NOWHERE) stage.invalidate(box, stage.scope);
    if (this.box !== NOWHERE) stage.invalidate(this.box, stage.scope);
    return this.box !== box;
  }

  draw(): void {
    const { context, density, theme } = this.stage;
    const { left, top, width, height } = this.box;
    if (!this.look) return;
    const box = { left: left / density, top: top / density, width: width / density, height: height / density };
    if (density !== 1) context.scale(density, density);
    drawItem(context, box, this.item, this.look, theme);
    if (density !== 1) context.resetTransform();
  }

  stop(): void {
    this.painter.stop();
  }

  private updateLook(): number {
    const { stage, item } = this;
    let look: Look;
    try {
      look = lookOf(item, stage.density);
    } catch (error) {
      // A `format` that throws costs the item its text alone.
      stage.report(error);
      look = lookOf({ ...item, format: undefined }, stage.density);
    }
    const { box, look: last } = this;
    this.look = look;
    if (look.text !== last?.text || look.paused !== last.paused) stage.invalidate(box, this.scope);
    else if (look.progress !== last.progress) {
      // Stroking a whole circle is slow, and most changes move only the arc's end.
      const patch = item.shape === 'ring' ? ringPatch(box, last.progress, look.progress, stage.theme) : box;
      stage.invalidate(patch, this.scope);
    }
    return look.changesIn;
  }
}
