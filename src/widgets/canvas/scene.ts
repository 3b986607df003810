import { closingPhaseOf, type ErrorFilter, type Scope } from '../../core/inner.js';
import { Painter } from '../../react/paint/painter.js';
import { identityOf } from '../picture/source.js';
import { Board } from './board.js';
import { Figure, type Stage } from './figure.js';
import type { CheckedItem } from './item.js';
import type { Box } from './shapes.js';
import { isSameTheme, readTheme, type Theme } from './theme.js';
import { watchPage } from './watch-page.js';

/** The checked props of a `<TimerCanvas>`. */
export interface SceneProps {
  width: number;
  height: number;
  items: readonly CheckedItem[];
  moving: boolean;
}

/** In device pixels. A browser leaves a larger canvas blank, so that is drawn less sharply. */
const MAX_SIDE = 32_000;
const MAX_AREA = 2 ** 26;

/** Keeps a canvas in step with its props, its timers and its page. */
export class Scene implements Stage {
  readonly element: HTMLCanvasElement;
  readonly inView = true;
  readonly mayLag = false;
  theme: Theme;
  density = 0;

  private props: SceneProps = { width: 0, height: 0, items: [], moving: false };
  private figures: Figure[] = [];
  private readonly board: Board;
  /** With `moving`, it reads the positions in each frame. */
  private readonly mover: Painter;
  private page: Document | undefined;
  private unwatchPage: (() => void) | undefined;
  private isBatching = false;
  private awaitsMicrotask = false;
  private isStopped = false;

  constructor(
    readonly scope: Scope,
    readonly context: CanvasRenderingContext2D,
    /** It is the component's, which may outlast a scene. */
    private readonly errors: ErrorFilter,
  ) {
    this.element = context.canvas;
    this.theme = readTheme(this.element);
    this.board = new Board(context);
    this.mover = new Painter(scope, undefined, () => this.move(), this);
  }

  /** Call it after each commit. */
  update(props: SceneProps): void {
    this.batch(() => {
      const last = this.props.items;
      this.props = props;
      this.fitPage();
      this.matchFigures(last);
    });
    if (props.moving) this.mover.waitForFrame();
  }

  stop(): void {
    this.unwatchPage?.();
    this.mover.stop();
    for (const figure of this.figures) figure.stop();
    this.isStopped = true;
  }

  invalidate(box: Box, { loop }: Scope): void {
    this.board.invalidate(box);
    if (this.isBatching) return;
    // Under an engine's clock, a date is on the host's loop.
    const waking = loop.waking ? loop : loop.host.waking && loop.host;
    if (waking) return void closingPhaseOf(waking).paints.add(this.redraw);
    // One change is drawn at once. Any that follow it, as when a scope pauses all its timers, are drawn together.
    if (this.awaitsMicrotask) return;
    this.awaitsMicrotask = true;
    this.redraw();
    void Promise.resolve().then(() => {
      this.awaitsMicrotask = false;
      this.redraw();
    });
  }

  report(error: unknown): void {
    if (this.errors.isNew(error)) this.scope.report(error);
  }

  private readonly redraw = (): void => {
    if (!this.isStopped) this.board.redraw();
  };

  private batch(change: () => void): void {
    this.isBatching = true;
    try {
      change();
    } finally {
      this.isBatching = false;
    }
    this.redraw();
  }

  private move(): number {
    if (!this.props.moving) return Infinity;
    this.batch(() => {
      if (this.figures.filter((figure) => figure.place()).length > 0) this.board.arrange(this.figures);
    });
    this.mover.waitForFrame();
    return 0;
  }

  /** Gives each item a figure: that of an earlier item with the same timer, if there is one. */
  private matchFigures(lastItems: readonly CheckedItem[]): void {
    const spare = new Map<unknown, number[]>();
    for (let index = lastItems.length - 1; index >= 0; index--) {
      const source = identityOf(lastItems[index]!.source);
      if (!spare.get(source)?.push(index)) spare.set(source, [index]);
    }
    const last = this.figures;
    let highest = -1;
    this.figures = this.props.items.map((item) => {
      const index = spare.get(identityOf(item.source))?.pop();
      const figure = index === undefined ? new Figure(this, item) : last[index]!;
      figure.update(item);
      // It has risen above others, which it may now cover.
      if (index !== undefined && index < highest) this.board.invalidate(figure.box);
      highest = Math.max(highest, index ?? -1);
      return figure;
    });
    for (const index of [...spare.values()].flat()) {
      last[index]!.stop();
      this.board.invalidate(last[index]!.box);
    }
    this.board.arrange(this.figures);
  }

  /** Takes on the page's pixel ratio and theme. Gives whether that changes the picture. */
  private fitPage(): boolean {
    const { element, props } = this;
    const page = element.ownerDocument;
    const density = Math.min(
      page.defaultView?.devicePixelRatio ?? 1,
      MAX_SIDE / Math.max(props.width, props.height),
      Math.sqrt(MAX_AREA / (props.width * props.height)),
    );
    const [width, height] = [Math.round(props.width * density), Math.round(props.height * density)];
    const isResized = density !== this.density || width !== element.width || height !== element.height;
    if (isResized) {
      element.width = width;
      element.height = height;
    }
    if (density !== this.density || page !== this.page) {
      this.unwatchPage?.();
      this.unwatchPage = watchPage(element, this.onPageChange, this.onLoss);
    }
    this.density = density;
    this.page = page;
    const theme = readTheme(element);
    if (!isResized && isSameTheme(element, this.theme, theme)) return false;
    this.theme = theme;
    this.board.invalidate();
    return true;
  }

  private readonly onPageChange = (): void => {
    this.batch(() => this.fitPage() && this.matchFigures(this.props.items));
  };

  private readonly onLoss = (): void => {
    this.batch(() => this.board.invalidate());
  };
}
