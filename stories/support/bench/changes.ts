import type { Buff, Cooldown, Scheduler, Timed } from 'tickloom';

type Tell = (text: string) => void;
type Method = (...given: unknown[]) => unknown;

const STATUS_WORDS = { idle: 'cancelled', running: 'running', paused: 'paused', done: 'done' };

/** The calls that can move a timer and leave its status as it was, so that its state does not show them. */
const CALL_WORDS: Record<string, (argument: unknown) => string> = {
  restart: () => 'restarted',
  extend: (by) => `extended by ${by}`,
  reduce: (by) => `refunded ${by}`,
  reset: () => 'refilled',
  seek: (place) => `moved to ${JSON.stringify(place)}`,
  apply: () => 'applied',
};

/** Who hears of each handle's calls. */
const tellers = new WeakMap<Timed, Set<Tell>>();

export function isLive({ status }: Timed): boolean {
  return status === 'running' || status === 'paused';
}

function describe(source: Timed | Cooldown | Buff): string {
  const words = STATUS_WORDS[source.status];
  if ('charges' in source) {
    return `${source.charges} of ${source.maxCharges} charges${source.status === 'paused' ? ', paused' : ''}`;
  }
  if ('stacks' in source && source.stacks > 1) return `${words}, with ${source.stacks} stacks`;
  return words;
}

/** Wraps the handle's own methods, once. A proxy would not do, since the library takes only its own handles. */
function tellersOf(source: Timed): Set<Tell> {
  const known = tellers.get(source);
  if (known) return known;
  const all = new Set<Tell>();
  tellers.set(source, all);
  for (const [name, word] of Object.entries(CALL_WORDS)) {
    const method: Method | undefined = Reflect.get(source, name);
    if (!method) continue;
    const value: Method = (...given) => {
      // Only a restart or an application does anything to a timer that is not live.
      if (isLive(source) || name === 'restart' || name === 'apply') for (const tell of all) tell(word(given[0]));
      return method.apply(source, given);
    };
    Object.defineProperty(source, name, { value, configurable: true, writable: true });
  }
  return all;
}

/** Puts what happens to a timer into words: its states, the calls that move it, and its scope's pauses. */
export function tellChanges(source: Timed, scope: Scheduler, tell: Tell): () => void {
  let said = isLive(source) ? undefined : describe(source);
  let wasLive = false;
  let scopeWasPaused = scope.paused;

  function tellState(): void {
    wasLive = isLive(source);
    if (describe(source) !== said) tell((said = describe(source)));
  }
  function tellScopePause(): void {
    if (scope.paused === scopeWasPaused) return;
    scopeWasPaused = scope.paused;
    if (isLive(source)) tell(scope.paused ? 'paused with its scope' : 'resumed with its scope');
  }

  const stops = [source.subscribe(tellState), scope.subscribe(tellScopePause)];
  tellersOf(source).add(tell);
  tellState();
  return () => {
    for (const stop of stops) stop();
    tellersOf(source).delete(tell);
    // Not its state: a cooldown that has been let go of reads as full, though nothing refilled it.
    if (wasLive) tell('dropped by its component');
  };
}
