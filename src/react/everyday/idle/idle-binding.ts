import type { Duration, Pausable } from '../../../core/index.js';
import {
  Alarm,
  atomically,
  callOut,
  DEV,
  isAlike,
  onVisibilityChange,
  onWindow,
  type OptionTypes,
  readFiniteDuration,
  refuse,
  type Scope,
  steadyLine,
  stopAll,
  type TimerCore,
} from '../../../core/inner.js';
import { outlastClear } from '../../lifecycle/outlast-clear.js';
import { HookTimer } from '../../lifecycle/timer-kind.js';
import type { Check } from '../../lifecycle/use-checked.js';
import { type HandleArgs, HandleBinding, type HandleKind } from '../../lifecycle/use-handle.js';
import { watch } from '../../paint/crossing.js';
import { onInput, readEvents } from './input.js';
import { type Activity, SharedActivity } from './shared-activity.js';

/** What `useIdle` and `useSessionTimeout` give. */
export interface Idle {
  readonly status: 'active' | 'warning' | 'idle';
  /** The time until it is idle. */
  readonly timer: Pausable;
  /** Counts as activity, during the warning too. It revives no session that is over. */
  reset(): void;
}

export interface IdleSettings {
  readonly after: number;
  readonly warnBefore: number;
  readonly events: readonly string[];
  /** Where in `localStorage` tabs share the activity, if they do. */
  readonly key: string | undefined;
  readonly onIdle: (() => void) | undefined;
  readonly onActive?: (() => void) | undefined;
}

/** A status, and the key that it is of. */
export type KeyedStatus = [status: Idle['status'], key?: string | undefined];

const SHARE_PERIOD_MS = 1000;

/** Reads what both hooks have. A bad option is reported, and the time runs all the same. */
export function readIdleOptions(
  check: Check,
  caller: string,
  after: number,
  options: { warnBefore?: Duration; events?: readonly string[] } | undefined,
): Pick<IdleSettings, 'after' | 'warnBefore' | 'events'> {
  const warnBefore = check(() => {
    const time = readFiniteDuration(caller, 'warnBefore', options?.warnBefore ?? 0);
    return time < after ? time : refuse(caller, 'warnBefore', DEV && 'shorter than `after`', options?.warnBefore, true);
  });
  const events = check(() => readEvents(caller, options?.events));
  return { after, warnBefore: warnBefore ?? 0, events: events ?? readEvents(caller, undefined) };
}

/** A timeout that goes on while its component is hidden, and keeps the time served when its length changes. */
export function idleKind(caller: string, options: OptionTypes[] | false): HandleKind<TimerCore, IdleSettings> {
  return {
    caller,
    options,
    create(scope, settings) {
      const timer = outlastClear(new HookTimer(scope));
      timer.setDelay(settings?.after ?? 0);
      return timer;
    },
    configure(timer, { after }) {
      if (after === timer.delay) return;
      timer.setDelay(after);
      // Time that has run out is not given back.
      if (timer.remaining === 0 || !timer.live) return;
      timer.setSpan(after, timer.served);
      timer.notify('adjust');
    },
    setShown() {},
  };
}

/** Restarts a timeout on activity, here or in another tab, and reads the status from it. */
export class IdleBinding extends HandleBinding<TimerCore, IdleSettings> {
  protected status: Idle['status'] = 'active';
  protected shared: SharedActivity | undefined;
  /** It turned active while it had no `after`, and so has yet to say so. */
  private owesActive = false;
  // On the timer's line: the latest activity, and the first since all were idle.
  private activeAt = 0;
  private streakAt = 0;
  /** Input is heard, and the timer watched, by these settings. */
  private watching: [settings: unknown[], stop: () => void] | undefined;
  /** After a write for other tabs, the next waits. */
  private sharing: 'free' | 'waiting' | 'owed' = 'free';
  private readonly shareAlarm = new Alarm(() => this.shareWhatIsOwed());

  constructor(
    kind: HandleKind<TimerCore, IdleSettings>,
    scope: Scope,
    args: HandleArgs<IdleSettings>,
    private readonly show: (status: KeyedStatus) => void,
  ) {
    super(kind, scope, args);
  }

  override update(args: HandleArgs<IdleSettings>): void {
    const { handle } = this;
    const { order } = handle;
    const key = (args.settings as IdleSettings | undefined)?.key;
    const hasNewKey = key !== this.shared?.key;
    if (hasNewKey) this.shareWhatIsOwed();
    if (hasNewKey) this.sharing = 'free';
    super.update(args);
    if (hasNewKey) this.shared = key === undefined ? undefined : new SharedActivity(key, handle, this.takeShared);
    if (handle.order !== order) this.activeAt = this.streakAt = handle.line.now;
    if (handle.live && (hasNewKey || handle.order !== order)) this.begin();

    const { after, warnBefore, events = [] } = this.settings ?? {};
    const settings = [key, after, warnBefore, ...events];
    if (isAlike(settings, this.watching?.[0])) return;
    this.watching?.[1]();
    this.watching = [settings, this.watch(events)];
  }

  readonly reset = (): void => this.onActivity(0);

  /** Its time has begun, or it has a new key. */
  protected begin(): void {
    this.share();
  }

  /** Takes on what another tab has stored. */
  protected adopt({ age, streak }: Activity): void {
    const { handle, settings } = this;
    const { now } = handle.line;
    if (settings!.after - age <= handle.remaining) return;
    // This tab slept through a time when all were idle.
    if (now - streak - this.activeAt >= settings!.after) this.setStatus('idle');
    this.streakAt = now - streak;
    this.setAge(age);
  }

  protected setAge(age: number): void {
    const { handle } = this;
    this.activeAt = handle.line.now - age;
    atomically(() => handle.startRun() && handle.setSpan(handle.length, age));
  }

  protected write(notes: string[] = []): void {
    const { now } = this.handle.line;
    this.shared?.write({ age: now - this.activeAt, streak: now - this.streakAt, notes });
  }

  /** It counts only with more than `leastLeft` to go. Reading `remaining` takes in any sleep, so a logout that is due stays due. */
  protected onActivity(leastLeft: number): void {
    const { handle } = this;
    if (handle.remaining <= leastLeft) this.takeShared();
    if (!handle.done && (!handle.live || handle.remaining <= leastLeft)) return;
    if (handle.done) this.streakAt = handle.line.now;
    this.setAge(0);
    this.share();
  }

  protected setStatus(status: Idle['status']): void {
    const { handle, settings } = this;
    if (status === this.status && !(this.owesActive && handle.live)) return;
    this.owesActive = status === 'active' && !handle.live;
    this.status = status;
    callOut(() => {
      this.show([status, settings?.key]);
      if (status === 'idle') this.onIdle(settings!);
      else if (status === 'active' && handle.live) void handle.call(settings?.onActive);
    });
  }

  protected onIdle({ onIdle }: IdleSettings): void {
    void this.handle.call(onIdle);
  }

  protected override onUnmount(): void {
    this.shareWhatIsOwed();
    this.shareAlarm.clear();
    this.watching?.[1]();
    super.onUnmount();
  }

  private readonly takeShared = (): void => {
    const activity = this.shared?.takeNew();
    if (activity) this.adopt(activity);
  };

  private watch(events: readonly string[]): () => void {
    const { handle, scope, shared } = this;
    const warnBefore = this.settings?.warnBefore ?? 0;
    const shareNow = (): void => this.shareWhatIsOwed();
    return stopAll(
      onInput(events, () => this.onActivity(warnBefore)),
      ...(shared ? [shared.listen(), onWindow(['pagehide'], shareNow), onVisibilityChange(scope, shareNow)] : []),
      watch(handle, () => {
        // A last look at the storage, since a tab that was frozen has heard nothing.
        if (handle.remaining <= warnBefore) this.takeShared();
        const untilWarning = handle.remaining - warnBefore;
        const isWarning = handle.live && warnBefore > 0 && untilWarning <= 0;
        // What is due already turns idle at the next wake, with no warning first.
        if (handle.done || !isWarning || handle.remaining > 0)
          this.setStatus(handle.done ? 'idle' : isWarning ? 'warning' : 'active');
        return untilWarning > 0 ? untilWarning : Infinity;
      }),
    );
  }

  protected share(): void {
    if (!this.shared) return;
    if (this.sharing !== 'free') return void (this.sharing = 'owed');
    this.sharing = 'waiting';
    this.shareAlarm.set(steadyLine(this.scope), SHARE_PERIOD_MS);
    this.takeShared();
    this.write();
  }

  private shareWhatIsOwed(): void {
    const isOwed = this.sharing === 'owed';
    this.sharing = 'free';
    if (isOwed) this.share();
  }
}
