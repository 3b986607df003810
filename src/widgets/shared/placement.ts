import type { Size } from './picture.js';
import { watchSize } from './sizes.js';

/** Assumed until the browser has measured, and where it cannot. */
const USUAL_SIZE: Size = { width: 48, height: 48, density: 1 };

/** What the browser has said of a widget's place on its page. */
export class Placement {
  size = USUAL_SIZE;
  private page: Document | undefined;
  private unwatch: (() => void) | undefined;
  private onChange: (() => void) | undefined;

  /** Gives a function that stops it. Nothing is watched until `follow` is called. */
  start(onChange: () => void): () => void {
    this.onChange = onChange;
    return () => {
      this.unwatch?.();
      this.onChange = this.unwatch = this.page = undefined;
    };
  }

  /** Call it before each paint, since an element may be moved to another window at any time. */
  follow(element: Element): void {
    if (element.ownerDocument === this.page) return;
    this.unwatch?.();
    this.page = element.ownerDocument;
    this.unwatch = watchSize(element, (size) => {
      this.size = size;
      this.onChange?.();
    });
  }
}
