/**
 * The browser says that it has stopped skipping a widget a frame or two late. It starts half a viewport early or more,
 * which is soon enough unless a scroll jumps. So after a jump, this looks for itself, before the frame is painted.
 */
class ScrollJumps {
  readonly unseen = new Map<Element, () => void>();
  private readonly positions = new WeakMap<Element, [left: number, top: number]>();

  constructor(private readonly page: Document) {}

  readonly onScroll = ({ target }: Event): void => {
    const { page } = this;
    const { innerWidth, innerHeight } = page.defaultView!;
    const scroller = target === page ? (page.scrollingElement ?? page.documentElement) : (target as Element);
    const { scrollLeft, scrollTop } = scroller;
    const [left, top] = this.positions.get(scroller) ?? [0, 0];
    this.positions.set(scroller, [scrollLeft, scrollTop]);
    if (Math.abs(scrollLeft - left) < innerWidth / 4 && Math.abs(scrollTop - top) < innerHeight / 4) return;
    // All are measured before any is painted, so that there is one layout at most.
    const seen = [...this.unseen].filter(([element]) => {
      const box = element.getBoundingClientRect();
      return box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;
    });
    for (const [, onSeen] of seen) onSeen();
  };
}

const pages = /* @__PURE__ */ new WeakMap<Document, ScrollJumps>();

/** Tells when a jump of any scroll position has brought an element into the viewport. Gives a function that stops it. */
export function watchJumps(element: Element, onSeen: () => void): () => void {
  const page = element.ownerDocument;
  const jumps = pages.get(page) ?? new ScrollJumps(page);
  pages.set(page, jumps);
  if (jumps.unseen.size === 0) page.addEventListener('scroll', jumps.onScroll, true);
  jumps.unseen.set(element, onSeen);
  return () => {
    jumps.unseen.delete(element);
    if (jumps.unseen.size === 0) page.removeEventListener('scroll', jumps.onScroll, true);
  };
}
