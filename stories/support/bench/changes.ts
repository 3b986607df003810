import type { Buff, Cooldown, Scheduler, Timed, Timer, TimerChange } from 'tickloom';

/** The log's line for each change of a handle. A change that is left out gets no line. */
export type Wording<Source> = Partial<Record<TimerChange, (source: Source, wasLive: boolean) => string>>;

export function isLive({ status }: Timed): boolean {
  return status === 'running' || status === 'paused';
}

const timeLeft = ({ remaining }: Timed): string => `${Number((remaining / 1000).toFixed(1))} s left`;
const charges = (cooldown: Cooldown): string => `${cooldown.charges} of ${cooldown.maxCharges} charges`;
const stacks = (buff: Buff): string => `${buff.stacks} ${buff.stacks === 1 ? 'stack' : 'stacks'}`;

export const ANY_HANDLE: Wording<Timed> = {
  start: (_, wasLive) => (wasLive ? 'restarted' : 'started'),
  fire: ({ status }) => (status === 'done' ? 'done' : 'fired'),
  cancel: (_, wasLive) => (wasLive ? 'cancelled' : 'reset'),
  adjust: (source) => `adjusted: ${timeLeft(source)}`,
};

export const TIMER: Wording<Timer> = {
  ...ANY_HANDLE,
  fire: ({ periods, status }) =>
    `fired${periods > 1 ? `, for ${periods} periods` : ''}${status === 'done' ? ', and is done' : ''}`,
};

export const COOLDOWN: Wording<Cooldown> = {
  start: (cooldown) => `triggered: ${charges(cooldown)}`,
  fire: (cooldown) => `recharged: ${charges(cooldown)}`,
  cancel: (cooldown) => `refilled: ${charges(cooldown)}`,
  adjust: (cooldown) => `adjusted: ${charges(cooldown)}${isLive(cooldown) ? `, ${timeLeft(cooldown)}` : ''}`,
  restore: (cooldown) => `restored: ${charges(cooldown)}`,
};

export const BUFF: Wording<Buff> = {
  start: (buff) => `applied: ${stacks(buff)}`,
  fire: (buff) => (isLive(buff) ? `ticked, with ${stacks(buff)}` : 'wore off'),
  cancel: () => 'removed',
  adjust: (buff) => `adjusted: ${stacks(buff)}, ${timeLeft(buff)}`,
};

/**
 * Passes on a handle's change events, and what they leave out: how it stood at first, and the pauses of it and its
 * scope that take effect. Gives a function that stops it.
 */
export function followChanges(
  source: Timed,
  scope: Scheduler,
  onChange: (change: TimerChange, wasLive: boolean) => void,
  tell: (text: string) => void,
): () => void {
  let { status } = source;
  let wasLive = isLive(source);
  let scopeWasPaused = scope.paused;
  if (wasLive) tell(status);

  const stopHearingSource = source.subscribe((change) => {
    onChange(change, wasLive);
    // Not on each 'pause' or 'resume': those are about one reason, and a handle may have several.
    if (source.status === 'paused' && status !== 'paused') tell('paused');
    if (source.status === 'running' && status === 'paused') tell('resumed');
    status = source.status;
    wasLive = isLive(source);
  });
  const stopHearingScope = scope.subscribe(() => {
    if (scope.paused === scopeWasPaused) return;
    scopeWasPaused = scope.paused;
    if (isLive(source)) tell(scope.paused ? 'paused with its scope' : 'resumed with its scope');
  });
  return () => {
    stopHearingSource();
    stopHearingScope();
    if (wasLive) tell('dropped by its component');
  };
}
