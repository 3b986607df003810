import type { RefObject } from 'react';
import { Alarm, checkType, closingPhaseOf, effectiveScale, frameLineOf, steadyScope } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import { useBeforePaint } from '../lifecycle/effects.js';
import { animationsIn, isWidgetAnimation, scaleAnimation } from '../paint/animation-rates.js';

type ElementRef = RefObject<Element | null>;

/** The refs of all who use the hook. An animation belongs to the nearest of their elements. */
const roots = /* @__PURE__ */ new Set<AnimationsBinding>();

class AnimationsBinding extends Binding<ElementRef> {
  ref: ElementRef | undefined = undefined;
  private unsubscribe: (() => void) | undefined = undefined;
  /** Those that are off their own rate. */
  private scaled = new Set<Animation>();
  private readonly nextFrame = new Alarm(() => closingPhaseOf(this.scope.loop.host).paints.add(this.apply));

  override setShown(shown: boolean): void {
    if (!shown) this.unsubscribe?.();
    this.unsubscribe = shown ? (this.unsubscribe ?? this.scope.subscribe(this.apply)) : undefined;
    roots[shown ? 'add' : 'delete'](this);
    this.apply();
  }

  readonly apply = (): void => {
    const scale = this.unsubscribe ? effectiveScale(this.scope) : 1;
    const before = this.scaled;
    this.scaled = new Set(scale === 1 ? [] : this.ownAnimations());
    for (const animation of before) if (!this.scaled.has(animation)) scaleAnimation(animation, 1);
    for (const animation of this.scaled) scaleAnimation(animation, scale);
    // No event tells of a new Web Animation, so it looks in each frame, but only while the scope is off normal speed.
    this.nextFrame.set(frameLineOf(steadyScope(this.scope.loop.host)), scale === 1 ? Infinity : 1);
  };

  protected update(ref: ElementRef): void {
    this.ref = checkType('useScopeAnimations', 'ref', 'object', ref);
  }

  protected override onBadArgument(): void {
    this.ref = undefined;
  }

  protected override onUnmount(): void {
    this.setShown(false);
  }

  private ownAnimations(): Animation[] {
    const element = this.ref?.current ?? null;
    const inner = [...roots].flatMap(({ ref }) =>
      ref?.current !== element && element?.contains(ref?.current ?? null) ? [ref!.current!] : [],
    );
    return animationsIn(element).filter((animation) => {
      const { target } = animation.effect as KeyframeEffect;
      // A scroll-driven animation does not run on time.
      const isTimed = animation.timeline === element!.ownerDocument.timeline;
      return isTimed && !isWidgetAnimation(animation) && !inner.some((other) => other.contains(target));
    });
  }
}

/**
 * Makes the CSS animations, transitions and Web Animations in an element, later ones too, follow the nearest scope's
 * pause and scale. Inside an element that has this hook of its own, that one decides.
 *
 * @example
 * const stage = useRef<HTMLDivElement>(null);
 * useScopeAnimations(stage);
 */
export function useScopeAnimations(ref: RefObject<Element | null>): void {
  const scope = useNearestScope();
  const binding = useBinding(() => new AnimationsBinding(scope), ref);
  // Before paint, so that what a commit starts during a pause is never seen to move.
  useBeforePaint(() => binding.setShown(true));
}
