/** Each animation's own rate, and the rate that it was last given here. */
const rates = /* @__PURE__ */ new WeakMap<Animation, { own: number; given: number }>();

/** The widgets' own animations, which follow the scope of the widget's source. */
export function isWidgetAnimation(animation: Animation): boolean {
  return /^tickloom-/.test((animation as Partial<CSSAnimation>).animationName ?? '');
}

/** Runs an animation at `scale` times its own rate. A rate of 0 holds it and, unlike `pause()`, leaves CSS in charge. */
export function scaleAnimation(animation: Animation, scale: number): void {
  // At a rate of 0 it would count as running, and then finish a second time.
  if (scale === 0 && animation.playState === 'finished') return;
  const known = rates.get(animation);
  // If it differs from what it was given, its owner has set a new one.
  const own = known?.given === animation.playbackRate ? known.own : animation.playbackRate;
  if (animation.playbackRate !== own * scale) animation.playbackRate = own * scale;
  rates.set(animation, { own, given: animation.playbackRate });
}

/** The animations in an element, or none where the host has no Web Animations, as in jsdom. */
export function animationsIn(element: Element | null): Animation[] {
  return element?.getAnimations?.({ subtree: true }) ?? [];
}
