import { useState } from 'react';
import type { Duration } from '../../core/index.js';
import { DEV, readPeriod, RUN_OPTIONS } from '../../core/inner.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { readGiven } from '../lifecycle/timer-kind.js';
import { useChecked } from '../lifecycle/use-checked.js';
import type { HookOptions } from '../lifecycle/use-handle.js';
import { type Idle, IdleBinding, idleKind, type KeyedStatus, readIdleOptions } from './idle/idle-binding.js';

/** Options of `useIdle`. */
export interface IdleOptions extends Omit<HookOptions, 'autoStart'> {
  /** With false it follows its scope's pause and scale. Default: true. */
  realTime?: boolean;
  /** How long before the end the status is `'warning'`. Default: no warning. */
  warnBefore?: Duration;
  /** The events on the page that count as activity. Default: those of pointers, wheels and keys. */
  events?: readonly string[];
  onIdle?: () => void;
  /** Called when the status is `'active'` again, after a warning or being idle. */
  onActive?: () => void;
  /** Tabs that give the same name share their activity, through `localStorage`. */
  shareAs?: string;
}

const CALLER = 'useIdle';
const IDLE = /* @__PURE__ */ idleKind(
  CALLER,
  DEV && [
    RUN_OPTIONS,
    { warnBefore: 'own', events: 'own', onIdle: 'function', onActive: 'function', shareAs: 'string' },
  ],
);

/**
 * Says when no person has given the page input for `after`, on real time: for presence and dimming. To sign users out, use
 * `useSessionTimeout`. Input causes no render while the status is `'active'`, and does not count during the warning: call
 * `reset` then. `null` turns it off.
 *
 * @example
 * const { status } = useIdle('5m', { onIdle: showAsAway, onActive: showAsHere, shareAs: 'presence' });
 */
export function useIdle(after: Duration | null | undefined, options?: IdleOptions): Idle {
  const { onIdle, onActive, shareAs, realTime, label } = options ?? {};
  const settings = useChecked((check) => {
    const time = check(() => readGiven(readPeriod, CALLER, 'after', after));
    const key = shareAs == null ? undefined : `tickloom-idle:${shareAs}`;
    return time === undefined ? time : { ...readIdleOptions(check, CALLER, time, options), key, onIdle, onActive };
  });
  const args = { settings, options: { ...options, realTime: realTime ?? true, label: label ?? CALLER } };
  const scope = useHookScope(args.options);
  const [[status], show] = useState<KeyedStatus>(['active']);
  const { handle, reset } = useBinding(() => new IdleBinding(IDLE, scope, args, show), args);
  return { status, timer: handle, reset };
}
