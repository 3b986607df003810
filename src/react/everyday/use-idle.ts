import { useEffect, useState } from 'react';
import type { Duration, Pausable, Timer } from '../../core/index.js';
import {
  atomically,
  attempt,
  DEV,
  guard,
  readFiniteDuration,
  readOptions,
  readPeriod,
  refuse,
  timeoutSettings,
  type TimerCore,
} from '../../core/inner.js';
import { useTimeout } from '../hooks/use-timeout.js';
import { useLatest } from '../lifecycle/effects.js';
import { timerKind } from '../lifecycle/timer-kind.js';
import { useChecked } from '../lifecycle/use-checked.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';
import { watch } from '../paint/crossing.js';
import { onWindow } from './page-events.js';
import { SharedActivity } from './shared-activity.js';

/** Options of `useIdle`. */
export interface IdleOptions extends Omit<HookOptions, 'autoStart'> {
  /** With false it follows its scope's pause and scale. Default: true. */
  realTime?: boolean;
  /** How long before the end the status is `'warning'`. Default: no warning. */
  warnBefore?: Duration;
  onIdle?: () => void;
  /** Called when the status is `'active'` again, after a warning or being idle. */
  onActive?: () => void;
  /** Tabs that give the same name share their activity, through `localStorage`. */
  shareAs?: string;
}

/** What `useIdle` gives. */
export interface Idle {
  readonly status: 'active' | 'warning' | 'idle';
  /** The time until it is idle. */
  readonly timer: Pausable;
  /** Counts as activity, during the warning too. */
  reset(): void;
}

const CALLER = 'useIdle';
const IDLE = /* @__PURE__ */ timerKind(
  CALLER,
  DEV && [{ warnBefore: 'own', onIdle: 'function', onActive: 'function', shareAs: 'string' }],
);
const SHARE_PERIOD_MS = 1000;
/** Not `scroll`, which a page can cause by itself. Screen readers and dictation may give only the last two. */
const INPUT = 'pointerdown pointermove mousedown mousemove touchstart wheel keydown click input';

type Settings = [after: number, warnBefore: number, shareAs: string | undefined];

function readSettings(after: Duration, options: IdleOptions | undefined): Settings {
  const { warnBefore = 0, shareAs } = readOptions(options);
  const [time, warning] = [readPeriod(CALLER, 'after', after), readFiniteDuration(CALLER, 'warnBefore', warnBefore)];
  if (warning >= time) refuse(CALLER, 'warnBefore', DEV && 'shorter than `after`', warnBefore, true);
  return [time, warning, shareAs];
}

/** Restarts a timeout on activity, and reads the status from it. */
class IdleWatcher {
  private status: Idle['status'] = 'active';
  private timer: TimerCore | undefined;
  private after = 0;
  /** The wall time of the latest activity, here or in another tab. */
  private activeAt = 0;
  private shared: SharedActivity | undefined;
  /** It runs after each write for other tabs, and holds back the next. */
  private shareGap!: Timer;
  private isUnshared = false;

  constructor(
    private readonly options: { readonly current: IdleOptions | undefined },
    private readonly show: (status: Idle['status']) => void,
  ) {}

  /** Gives a function that disconnects it. */
  connect(timer: TimerCore, shareGap: Timer, [after, warnBefore, shareAs]: Settings): () => void {
    this.timer = timer;
    this.shareGap = shareGap;
    this.after = after;
    this.activeAt = timer.scope.wall.read() - timer.elapsed;
    this.shared = shareAs === undefined ? undefined : new SharedActivity(shareAs);
    const stops = [
      onWindow(INPUT.split(' '), () => this.onActivity(warnBefore)),
      this.shared?.listen(this.takeShared),
      watch(timer, () => {
        const untilWarning = timer.remaining - warnBefore;
        this.setStatus(timer.done ? 'idle' : timer.live && warnBefore > 0 && untilWarning <= 0 ? 'warning' : 'active');
        return untilWarning > 0 ? untilWarning : Infinity;
      }),
    ];
    if (timer.live) this.share();
    return () => {
      this.timer = this.shared = undefined;
      for (const stop of stops) stop?.();
    };
  }

  readonly reset = (): void => this.onActivity(0);

  readonly onShareGapEnd = (): unknown => this.isUnshared && this.share();

  /** Takes on other tabs' activity. */
  readonly takeShared = (): void =>
    this.withShared((shared, timer) => {
      const [at, since] = shared.takeNew() ?? [-Infinity, 0];
      const age = Math.max(0, timer.scope.wall.read() - at);
      if (this.after - age <= timer.remaining) return;
      // This tab slept through a time when all were idle.
      if (since - this.activeAt >= this.after) this.setStatus('idle');
      this.activeAt = at;
      atomically(() => {
        timer.restart();
        timer.extend(-age);
      });
    });

  /** It counts only with more than `leastLeft` to go. Reading `remaining` takes in any sleep, so a logout that is due stays due. */
  private onActivity(leastLeft: number): void {
    const { timer } = this;
    if (!timer || (!timer.done && timer.remaining <= leastLeft)) return;
    this.activeAt = timer.scope.wall.read();
    timer.restart();
    this.share();
  }

  private share(): void {
    this.withShared((shared) => {
      this.isUnshared = this.shareGap.status === 'running';
      if (this.isUnshared) return;
      this.shareGap.restart();
      this.takeShared();
      shared.write(this.activeAt, this.after);
    });
  }

  /** Where the storage is blocked, it says so once, and goes on alone. */
  private withShared(action: (shared: SharedActivity, timer: TimerCore) => void): void {
    const { shared, timer } = this;
    try {
      if (shared) action(shared, timer!);
    } catch (error) {
      this.shared = undefined;
      timer!.report(error);
    }
  }

  private setStatus(status: Idle['status']): void {
    if (status === this.status) return;
    this.show((this.status = status));
    const timer = this.timer!;
    const { onIdle, onActive } = this.options.current ?? {};
    const callback = status === 'idle' ? onIdle : status === 'active' && timer.live && onActive;
    if (callback) guard(timer, callback, undefined);
  }
}

/**
 * Says when the user has given the page no input for `after`, on real time. Input causes no render while the status is
 * `'active'`, and does not count during the warning: call `reset` then. `null` turns it off.
 *
 * @example
 * const { status, timer, reset } = useIdle('15m', { warnBefore: '1m', onIdle: logOut, shareAs: 'session' });
 */
export function useIdle(after: Duration | null | undefined, options?: IdleOptions): Idle {
  const [time, warnBefore = 0, shareAs] =
    useChecked((check) => check(() => (after == null ? undefined : readSettings(after, options)))) ?? [];
  const [status, setStatus] = useState<Idle['status']>('active');
  const latest = useLatest(options);
  const [watcher] = useState(() => new IdleWatcher(latest, setStatus));
  // A last look at the storage, before the status turns idle.
  const timerOptions = { ...options, realTime: options?.realTime ?? true, label: options?.label ?? CALLER };
  const timer = useHandle(
    IDLE,
    timerOptions,
    attempt(() => timeoutSettings(watcher.takeShared, time)),
  );
  const shareGap = useTimeout(watcher.onShareGapEnd, SHARE_PERIOD_MS, { realTime: true, autoStart: false });
  useEffect(
    () => watcher.connect(timer, shareGap, [time ?? 0, warnBefore, shareAs]),
    [watcher, timer, shareGap, time, warnBefore, shareAs],
  );
  return { status, timer, reset: watcher.reset };
}
