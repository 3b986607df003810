import { useState } from 'react';
import type { Duration } from '../../core/index.js';
import { checkOptions, checkType, DEV, readPeriod, refuse } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { useChecked } from '../lifecycle/use-checked.js';
import { type Idle, idleKind, type IdleSettings, type KeyedStatus, readIdleOptions } from './idle/idle-binding.js';
import { deviceTimeScope, SessionBinding } from './idle/session-binding.js';

/** Options of `useSessionTimeout`. */
export interface SessionTimeoutOptions {
  /** Signs the user out. */
  onTimeout(): void;
  /** How long before the end the status is `'warning'`. Default: no warning. */
  warnBefore?: Duration;
  /** The events on the page that count as activity. Default: those of pointers, wheels and keys. */
  events?: readonly string[];
  /** A name for error reports and the inspector. */
  label?: string;
}

const CALLER = 'useSessionTimeout';
const SESSION = /* @__PURE__ */ idleKind(CALLER, false);

/** By a 64-bit FNV-1a hash, which is too short to hold a token. Something that is no session gets no key, and so runs unshared. */
function keyOf(session: unknown): string {
  if (typeof session !== 'string' && !Number.isFinite(session))
    refuse(CALLER, 'session', DEV && 'a string, a number or null', session);
  let hash = 0xcbf29ce484222325n;
  for (const letter of `${session}`)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0)!)) * 0x100000001b3n);
  return `tickloom-session:${hash.toString(36)}`;
}

/**
 * Ends a session when no person has given input for `after`, in any tab. The time runs on while all tabs are closed, and a
 * session that is over stays over. `session` is any value that changes at each sign-in, or `null` while signed out.
 *
 * @example
 * const { status, timer, reset } = useSessionTimeout(sessionId, '15m', { warnBefore: '1m', onTimeout: signOut });
 */
export function useSessionTimeout(
  session: string | number | null | undefined,
  after: Duration,
  options: SessionTimeoutOptions,
): Idle {
  const settings = useChecked((check): IdleSettings | undefined => {
    if (session == null || session === '') return undefined;
    if (DEV)
      check(() => checkOptions(CALLER, options, { onTimeout: 'own', warnBefore: 'own', events: 'own', label: 'own' }));
    const onIdle = check(() => (checkType(CALLER, 'onTimeout', 'function', options?.onTimeout), options.onTimeout));
    const time = check(() => readPeriod(CALLER, 'after', after));
    const common = readIdleOptions(check, CALLER, time ?? Infinity, options);
    return { ...common, after: time ?? NaN, key: check(() => keyOf(session)), onIdle };
  });
  const args = { settings, options: { label: options?.label ?? CALLER, resetKey: settings?.key } };
  const nearest = useNearestScope();
  const [[status, key], show] = useState<KeyedStatus>(['active']);
  const { handle, reset } = useBinding(() => new SessionBinding(SESSION, deviceTimeScope(nearest), args, show), args);
  return { status: settings && key === settings.key ? status : 'active', timer: handle, reset };
}
