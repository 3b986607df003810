import type { Surface } from '../../react/paint/painter.js';
import type { Size } from '../picture/picture.js';
import { watchJumps } from './scroll-jumps.js';
import { watchSize } from './sizes.js';
import { watchUntilNearViewport } from './viewport.js';

/** Assumed until the browser has measured, and where it cannot. */
const USUAL_SIZE: Size = { width: 48, height: 48, density: 1, outerWidth: 48 };
/** `near` or `far`. The stylesheet lets the browser skip only a far widget, since that has a cost in each frame. */
const PLACE = 'data-_place';
const SKIP_EVENT = 'contentvisibilityautostatechange';
const PAINTS_BETWEEN_LOOKS = 64;

let isSkipSupported: boolean | undefined;

/** Whether the browser can skip a widget without clipping it, or changing its size. */
function canSkip(): boolean {
  return (isSkipSupported ??= !!globalThis.CSS?.supports?.(
    '(content-visibility: auto) and (overflow-clip-margin: 1px) and (contain-intrinsic-size: auto none)',
  ));
}

/**
 * What the browser has said of a widget's place on its page: its size, and whether it is far out of view.
 *
 * Now and then it looks whether the widget is near the viewport, and if not, makes it skippable. From there on the
 * browser says when it skips the widget, and when it stops. Near the viewport again, the widget is as it was.
 */
export class Placement implements Surface {
  element: Element | undefined;
  size = USUAL_SIZE;
  private page: Document | undefined;
  private paints = 0;
  private unwatchSize: (() => void) | undefined;
  private unwatchJumps: (() => void) | undefined;
  private unwatchViewport: (() => void) | undefined;
  private onChange: (() => void) | undefined;

  constructor(
    private readonly hasShape: boolean,
    readonly mayLag: boolean,
  ) {}

  get inView(): boolean {
    return !this.size.isUnseen;
  }

  /** Gives a function that stops it. Nothing is watched until `follow` is called. */
  start(onChange: () => void): () => void {
    this.onChange = onChange;
    return () => {
      this.onChange = undefined;
      this.unwatch();
    };
  }

  /** Call it before each paint, since an element may be moved to another window at any time. */
  follow(element: Element): void {
    this.element = element;
    if (!this.hasShape) return;
    if (element.ownerDocument !== this.page) this.watch(element);
    if (this.inView && this.paints++ % PAINTS_BETWEEN_LOOKS === 0 && canSkip()) {
      this.unwatchViewport = watchUntilNearViewport(element, (isNear) => this.setSkippable(!isNear));
    }
  }

  handleEvent(event: Event): void {
    if (event.target === this.element) this.setUnseen((event as ContentVisibilityAutoStateChangeEvent).skipped);
  }

  private setSkippable(isSkippable: boolean): void {
    const place = isSkippable ? 'far' : 'near';
    if (this.element!.getAttribute(PLACE) !== place) this.element!.setAttribute(PLACE, place);
    if (!isSkippable) this.setUnseen(false);
  }

  /** For a widget that is about to be seen, sooner than the browser would say. The next paint takes a new look. */
  private showNow(): void {
    this.unwatchViewport?.();
    this.paints = 0;
    this.element!.removeAttribute(PLACE);
    this.setUnseen(false);
  }

  private setUnseen(isUnseen: boolean): void {
    if (isUnseen !== this.inView) return;
    this.size = { ...this.size, isUnseen };
    this.unwatchJumps?.();
    this.unwatchJumps = isUnseen ? watchJumps(this.element!, () => this.showNow()) : undefined;
    this.paints = 0;
    if (isUnseen) this.unwatchViewport?.();
    else this.onChange?.();
  }

  private watch(element: Element): void {
    this.unwatch();
    this.page = element.ownerDocument;
    element.addEventListener(SKIP_EVENT, this);
    this.unwatchSize = watchSize(element, (size) => {
      // It had no box, as in a closed tab of the page.
      if (this.size.width === 0) this.showNow();
      this.size = { ...this.size, ...size };
      this.onChange?.();
    });
  }

  private unwatch(): void {
    this.unwatchSize?.();
    this.unwatchJumps?.();
    this.unwatchViewport?.();
    this.element?.removeEventListener(SKIP_EVENT, this);
    this.element?.removeAttribute(PLACE);
    this.size = { ...this.size, isUnseen: false };
    this.unwatchSize = this.unwatchJumps = this.unwatchViewport = this.page = undefined;
    this.paints = 0;
  }
}
