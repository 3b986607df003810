'use client';

import { type CanvasHTMLAttributes, forwardRef, useImperativeHandle, useRef, useState } from 'react';
import { checkOptional, DEV, ErrorFilter, refuse, type Scope } from '../../core/inner.js';
import { useNearestScope } from '../../react/context.js';
import { useBeforePaint } from '../../react/lifecycle/effects.js';
import { useChecked } from '../../react/lifecycle/use-checked.js';
import { type CheckedItem, checkItem, checkLength, type TimerItem } from './item.js';
import { Scene } from './scene.js';

/** Props of `<TimerCanvas>`. Other DOM props go to the canvas. */
export interface TimerCanvasProps extends Omit<CanvasHTMLAttributes<HTMLCanvasElement>, 'width' | 'height'> {
  /** In CSS pixels. */
  width: number;
  /** In CSS pixels. */
  height: number;
  /** Later ones are drawn on top. They are read at each render. */
  items: readonly TimerItem[] | null | undefined;
  /** Reads each item's `x` and `y` in every frame too, so that you can change them with no render. Default: false. */
  moving?: boolean;
}

const CALLER = 'TimerCanvas';

/** Adds the good items to `checked`, and then throws for the first bad one. */
function checkItems(items: TimerCanvasProps['items'], scope: Scope, checked: CheckedItem[]): void {
  if (items != null && !Array.isArray(items)) refuse(CALLER, 'items', DEV && 'an array', items, false);
  let problem: unknown;
  items?.forEach((item: TimerItem, index) => {
    try {
      checked.push(checkItem(CALLER, `items[${index}]`, item, scope));
    } catch (error) {
      problem ??= error;
    }
  });
  if (problem) throw problem;
}

/**
 * Many rings, sweeps and bars on one canvas, for more timers than the DOM can move. It redraws only those that have
 * changed, follows the theme's variables, and sleeps while nothing moves.
 *
 * @example
 * const items = units.map(({ cast, x, y }): TimerItem => ({ timer: cast, x, y, size: 32, shape: 'bar' }));
 * <TimerCanvas width={800} height={600} items={items} aria-label="Casts" />
 */
export const TimerCanvas = /* @__PURE__ */ forwardRef<HTMLCanvasElement, TimerCanvasProps>(
  function TimerCanvas(props, ref) {
    const { width: ownWidth, height: ownHeight, items: ownItems, moving: ownMoving, className, style, ...rest } = props;
    const scope = useNearestScope();
    const items: CheckedItem[] = [];
    const { width, height, moving } = useChecked((check) => {
      check(() => checkItems(ownItems, scope, items));
      return {
        width: check(() => checkLength(CALLER, 'width', ownWidth)) ?? 0,
        height: check(() => checkLength(CALLER, 'height', ownHeight)) ?? 0,
        moving: check(() => checkOptional(CALLER, 'moving', 'boolean', ownMoving)) ?? false,
      };
    });

    const element = useRef<HTMLCanvasElement>(null);
    const scene = useRef<Scene | undefined>(undefined);
    const [errors] = useState(() => new ErrorFilter());
    // The ratio is for a user who sets `height: 'auto'`.
    const size = { width: `${width}px`, height: `${height}px`, aspectRatio: `${width} / ${height}` };
    useImperativeHandle(ref, () => element.current!, []);
    useBeforePaint(() => {
      const context = element.current?.getContext('2d');
      scene.current = context ? new Scene(scope, context, errors) : undefined;
      return () => scene.current?.stop();
    }, [scope, errors]);
    useBeforePaint(() => {
      // A content security policy may have dropped the style from the server's HTML.
      if (element.current?.style.length === 0) Object.assign(element.current.style, size);
      scene.current?.update({ width, height, items, moving });
    });

    return (
      <canvas
        role="img"
        aria-label={rest['aria-labelledby'] ? undefined : 'Timers'}
        {...rest}
        ref={element}
        className={className ? `tickloom-canvas ${className}` : 'tickloom-canvas'}
        style={{ ...size, ...style }}
      />
    );
  },
);
