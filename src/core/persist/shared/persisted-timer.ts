import { Alarm } from '../../kernel/alarm.js';
import { callOut } from '../../kernel/callouts.js';
import { steadyScope } from '../../kernel/roots.js';
import type { SavedBuff } from '../../kinds/buff/saving.js';
import { isPausedForLong } from '../../kinds/hit-stop.js';
import type { TimerChange } from '../../types/timer.js';
import { keepOrder } from '../play-out.js';
import { applyState, atPresent, checkFit, copyState, type SavableSpan } from '../state.js';
import { argumentsOf, canTake, isTooLarge } from './arguments.js';
import { keepsOwnPace } from './calls.js';
import { type Fitness, HIDDEN, PAUSED, VISIBLE } from './election.js';
import {
  afterCalls,
  afterEdit,
  type Arguments,
  type CallRange,
  type Entry,
  PERSIST_CALLER,
  type Sharing,
} from './entry.js';
import type { KeyRecord, Member } from './key-record.js';
import { leadOf } from './merge.js';
import { isHeldHere, MissedCalls } from './missed-calls.js';
import { leave } from './records.js';
import { type Keeper, Tap } from './tap.js';
import { STALE_MS, TimeAway } from './time-away.js';

/** Tabs' clocks never quite agree. A lead below this is no reason to move. */
const JITTER_MS = 20;
/** A change of scale is written at most this often. */
const SCALE_WRITE_MS = 1000;
/** A timer that falls due this soon after its tab entered an election waits for the result. */
const ELECTION_MS = 500;

/** What the hook says, as of its latest commit. */
export interface PersistSettings {
  readonly maxAway: number;
  readonly oneTab: boolean;
  /** Its component is unmounting. What is done to the timer then is not the state to come back to. */
  readonly leaving: boolean;
  readonly hidden: boolean;
  /** Drops all that the source has from another key, or from a save. */
  readonly startAsAtMount: () => void;
}

const EDITS: TimerChange[] = ['start', 'cancel', 'pause', 'resume', 'adjust', 'restore'];

/** Keeps one handle in step with the record of its key. docs/architecture.md explains the rules. */
export class PersistedTimer implements Keeper, Member {
  /** The hooks that keep this source under this key. The first one's settings hold. */
  readonly users = new Set<PersistSettings>();

  isNew = true;

  /** The entry that it last took on or published. */
  private entry: Entry | undefined = undefined;
  /** That entry came from a tab or component that was open, and so may have gone on since. */
  private following = false;
  /** An edit that has yet to be published. */
  private edit: 'same run' | 'new run' | undefined = undefined;
  /** Its pace when last noted. Undefined while it stands still for a reason other than a scale of 0. */
  private speed: number | undefined = undefined;
  private scaleWrittenAt = -Infinity;
  private undecidedUntil = -Infinity;

  private readonly tap: Tap;
  private readonly missedCalls: MissedCalls;
  private readonly away: TimeAway;
  private readonly scaleAlarm = new Alarm(() => this.saveMotion('rescaled'));
  private readonly unsubscribe: () => void;

  constructor(
    private readonly source: SavableSpan,
    readonly record: KeyRecord,
  ) {
    this.tap = Tap.of(source);
    this.missedCalls = new MissedCalls(source);
    this.away = new TimeAway(
      source,
      () => this.settings.maxAway,
      () => this.noteOwnChanges(),
    );
    this.unsubscribe = source.scope.subscribe(this.refresh);
  }

  get key(): string {
    return this.record.key;
  }

  get makesCalls(): boolean {
    return !this.sharesCalls || this.record.isElected;
  }

  get fitness(): Fitness | undefined {
    const { source } = this;
    if (!this.settings.oneTab || source.disabled) return undefined;
    if (isHeldHere(source) || this.settings.hidden || (isPausedForLong(source.scope) && !source.dated)) return PAUSED;
    return source.scope.loop.clock.hidden || globalThis.document?.hidden ? HIDDEN : VISIBLE;
  }

  /** Whether it has a save that waits for its hook's arguments. */
  get isWaiting(): boolean {
    const { entry } = this.record;
    return entry
      ? !canTake(this.source, entry, this.arguments)
      : this.source.disabled && this.source.kind !== 'timeout';
  }

  /**
   * Takes on the key's state. If there is none, it gives the key the source's own, unless that is another key's.
   *
   * @param isSynced The source has since had a server's word, which is newer than any save.
   */
  open(hadOtherKey: boolean, isSynced: boolean): void {
    const { source, record, tap } = this;
    const { left } = tap;
    this.following = [...record.members].some(({ isNew }) => !isNew);
    tap.left = undefined;
    tap.keepers.add(this);
    record.members.add(this);
    // The first read must not reach this member as news from an open tab.
    tap.apply(this.key, () => record.pull());
    this.awaitElection();
    const { entry } = record;
    if (isSynced) {
      this.edit = 'new run';
    } else if (!entry || !this.fits(entry)) {
      if (hadOtherKey) tap.apply(this.key, this.settings.startAsAtMount);
      if (source.status !== 'idle' || record.damaged) this.edit = 'new run';
    } else {
      this.entry = entry;
      this.missedCalls.follow(entry.sharing, entry.sharing.calls);
      // The source may have gone on since it wrote this, and then knows better.
      if (left?.entry.sharing.edit !== entry.sharing.edit || left.entry.savedAt !== entry.savedAt) this.load();
      else if (left.hasChanged) this.edit = 'same run';
    }
    // Another key's wait may have ended here, but no time has passed.
    if (source.kind === 'cooldown') source.readiness.dropOnReady();
    callOut(this.refresh);
  }

  close(): void {
    const { tap, entry } = this;
    const { loop } = this.source.scope;
    this.saveProgress();
    if (this.settings.leaving && entry) tap.left = { entry: this.entry!, hasChanged: !!this.edit };
    tap.keepers.delete(this);
    this.unsubscribe();
    loop.setMember(loop.visibilityListeners, this.review, false);
    this.scaleAlarm.clear();
    this.missedCalls.stop();
    this.away.setCounting(false);
    leave(this.record, this);
  }

  onChange(change: TimerChange): void {
    const { source, entry } = this;
    // New settings for a handle at rest change nothing that is saved.
    const isEdit =
      EDITS.includes(change) && (change !== 'adjust' || source.live || (!!entry && entry.status !== 'idle'));
    if (isEdit && !source.disabled) this.edit = change === 'start' ? 'new run' : (this.edit ?? 'same run');
    callOut(this.refresh);
  }

  aroundArguments(hasDelay: boolean): () => void {
    const before = this.arguments;
    if (before.hasDelay && !hasDelay) this.saveProgress();
    return () => {
      const { entry, arguments: now } = this;
      if (now.hasDelay !== before.hasDelay) this.isNew = true;
      const wasTooLarge = entry && isTooLarge(entry, before);
      // Their arrival is no restart, and room that has yet to arrive is no loss.
      if (entry && now.hasDelay && !before.hasDelay) this.load();
      else if (wasTooLarge && now.capacity! > before.capacity!) this.adopt(true);
      else if (entry && !wasTooLarge && isTooLarge(entry, now)) this.edit = undefined;
      else if (now.hasDelay === before.hasDelay) return;
      callOut(this.refresh);
    };
  }

  /** Keeps its tab's place in the election up to date. */
  private readonly review = (): void => {
    const { loop } = this.source.scope;
    loop.visibilityListeners[this.settings.oneTab ? 'add' : 'delete'](this.review);
    this.record.review();
  };

  awaitElection(): void {
    this.undecidedUntil = this.source.scope.loop.clock.read() + ELECTION_MS;
  }

  beforeChange(): void {
    if (this.tap.applying === this.key) return;
    if (this.isEnding) return this.saveProgress();
    this.sync();
    this.alignWithEntry(!this.speed);
  }

  beforeFire(): boolean {
    const { source } = this;
    const { order, deadline } = source;
    this.sync();
    const isUpToDate = this.missedCalls.make();
    if (!source.live || source.pausedOrHeld || source.order !== order || source.deadline !== deadline) return false;
    const awaitsElection = !this.makesCalls && source.scope.loop.clock.read() < this.undecidedUntil;
    if (isUpToDate && !awaitsElection) return true;
    source.line.schedule(source);
    return false;
  }

  afterFire(calls: CallRange): boolean {
    const { entry } = this;
    this.noteState();
    // A tab that makes no calls writes none either, so that whichever takes over knows what is still owed.
    if (!entry || !this.makesCalls) return true;
    const sharing = afterCalls(entry.sharing, calls);
    const isNew = sharing === entry.sharing || this.missedCalls.pass(sharing);
    // A slow tab's `'gap'` repeat must not set a faster one's back.
    if (!keepsOwnPace(this.source) || this.entryLead < Infinity) this.publish(sharing, false);
    return isNew;
  }

  report(error: unknown): void {
    this.source.report(error);
  }

  checkFit(entry: Entry): void {
    checkFit(PERSIST_CALLER, 'saved', this.source, entry);
  }

  catchUp(): void {
    if (this.tap.applying === this.key || this.isEnding || this.record.entry === this.entry) return;
    this.noteOwnChanges();
    const { entry, callsElsewhere } = this.record;
    const last = this.entry?.sharing;
    if (!entry || entry === this.entry || !this.fits(entry)) return;
    this.entry = entry;
    this.following = true;

    const { sharing } = entry;
    if (sharing.edit !== last?.edit || this.shouldTakeProgress) this.adopt(sharing.run === last?.run);
    // With one calling tab, it owes at most the calls that another component in this tab has made.
    const excused = !this.sharesCalls ? 0 : this.makesCalls ? callsElsewhere : sharing.calls;
    this.missedCalls.follow(sharing, excused);
    if (this.record.entry === entry && this.hasOvertakenEntry) this.publish(sharing, false);
  }

  takeOver(): void {
    if (!this.settings.oneTab || this.isEnding) return;
    this.sync();
    const { entry } = this;
    if (entry && !this.record.removed && this.entryLead === -Infinity) this.adopt(true);
  }

  /** Writes how far it has got, unless a later restore would work that out by itself. */
  saveProgress(): void {
    if (!this.entry || this.speed === undefined || this.edit) return;
    this.sync();
    const { source, entry, speed = 1 } = this;
    const stands = this.currentSpeed === undefined && !source.held;
    if (entry !== this.record.entry || stands || this.hasFiredAhead || this.entryLead === Infinity) return;
    // From here on the tab may be closed, and time away is unscaled.
    if (!this.away.wouldRestore(entry, speed)) this.publish(entry.sharing, false, 1);
  }

  private get settings(): PersistSettings {
    return this.users.values().next().value!;
  }

  private get wallTime(): number {
    return this.source.scope.wall.read();
  }

  private get isEnding(): boolean {
    return [...this.users].every(({ leaving }) => leaving) || this.source.retired || this.source.scope.disposed;
  }

  private get sharesCalls(): boolean {
    return this.settings.oneTab && this.record.canElect;
  }

  private get arguments(): Arguments {
    return argumentsOf(this.source);
  }

  private get currentSpeed(): number | undefined {
    const { flowing, line, scope } = this.source;
    if (!flowing || !line.paused) return flowing ? line.rate : undefined;
    return scope.paused && !isPausedForLong(scope) ? (line.countsFrames ? 1 : scope.rate) : undefined;
  }

  /** How far its entry is ahead of the source by now. */
  private get entryLead(): number {
    const { wallTime } = this;
    return leadOf(this.entry!, this.away.since(this.entry!, wallTime), copyState(this.source, wallTime));
  }

  private get shouldTakeProgress(): boolean {
    if (keepsOwnPace(this.source)) return !this.makesCalls;
    return this.entryLead > (this.source.line.countsFrames ? 0 : JITTER_MS);
  }

  /** It goes on, while the entry's writer has stopped or fallen behind. Frames and gaps differ by tab in any case. */
  private get hasOvertakenEntry(): boolean {
    if (!this.speed || !this.currentSpeed || keepsOwnPace(this.source) || this.source.line.countsFrames) return false;
    return (this.entry!.sharing.speed === 0 || this.entryLead < -STALE_MS) && !this.hasFiredAhead;
  }

  /** It has passed, in silence, a call that the calling tab has yet to make. */
  private get hasFiredAhead(): boolean {
    return !this.makesCalls && !this.record.removed && !!this.entry && this.entryLead === -Infinity;
  }

  private fits(entry: Entry): boolean {
    try {
      this.checkFit(entry);
      return true;
    } catch (error) {
      this.record.report(error);
      return false;
    }
  }

  private sync(): void {
    this.noteOwnChanges();
    this.record.pull();
    this.catchUp();
  }

  /** Before it writes, it goes to where the key's timer is: on, if it stood still while that ran, or back before a call. */
  private alignWithEntry(stoodStill: boolean): void {
    const { entry } = this;
    const wasLeftBehind = stoodStill && this.following && !!entry?.sharing.speed && !keepsOwnPace(this.source);
    if (wasLeftBehind || this.hasFiredAhead) this.adopt(true);
  }

  /** Publishes an edit that has been made, or else takes in device sleep. */
  private noteOwnChanges(): void {
    const { source, edit } = this;
    const slept = this.away.take();
    if (edit) {
      // A timer that has never been shown has not begun.
      if (!this.isEnding && (this.entry || !source.held)) this.publishEdit(edit === 'same run');
    } else if (slept !== undefined && this.away.beganSinceWaking) {
      // A server may only now have confirmed the sleep, and it was saved under the time from before that.
      if (this.entry && !this.following && !this.isEnding && this.entryLead > STALE_MS) this.publishEdit(true);
    } else if (slept && source.live && !source.awaitsCall) {
      this.tap.apply(this.key, () => {
        source.setSpan(source.length, source.served + slept);
        source.notify('restore');
      });
      keepOrder(source);
    }
  }

  /** Takes note of whatever has changed in the source, its scope or its hooks. */
  readonly refresh = (): void => {
    if (this.tap.applying === this.key || !this.record.members.has(this) || this.isEnding) return;
    atPresent(this.source.scope, () => {
      this.noteOwnChanges();
      this.review();
      this.missedCalls.schedule();
      this.notePace();
    });
  };

  private notePace(): void {
    const { source, isNew, speed: before, currentSpeed: speed } = this;
    this.isNew &&= source.held || source.disabled;
    if (speed === before && isNew === this.isNew) return;
    if (source.held) {
      // That it stands still is not written, since in a React without `<Activity>` this is how an unmount may begin.
      this.saveProgress();
      return this.noteState();
    }
    if (speed === undefined) return this.saveMotion('stopped');
    if (before === undefined || isNew) return this.saveMotion('started');
    this.noteState();
    const { loop } = source.scope;
    const wait = this.scaleWrittenAt + SCALE_WRITE_MS - loop.clock.read();
    if (wait > 0) this.scaleAlarm.set(steadyScope(loop).timeLine, wait);
    else this.saveMotion('rescaled');
  }

  /** Writes that it has stopped, started or changed its pace, unless the entry says as much. */
  private saveMotion(change: 'started' | 'stopped' | 'rescaled'): void {
    const resumed = change === 'started';
    const stoodStill = !this.speed;
    this.sync();
    this.noteState();
    this.alignWithEntry(stoodStill);
    const { entry, speed = 0 } = this;
    if (!entry || !this.source.live || (keepsOwnPace(this.source) && !this.makesCalls)) return;
    const paceDiffers = resumed ? !speed !== !entry.sharing.speed : speed !== entry.sharing.speed;
    if (!paceDiffers && !keepsOwnPace(this.source) && Math.abs(this.entryLead) <= (resumed ? STALE_MS : JITTER_MS))
      return;
    if (keepsOwnPace(this.source) && this.entryLead === Infinity) return;
    if (change === 'rescaled') this.scaleWrittenAt = this.source.scope.loop.clock.read();
    this.publish(entry.sharing, false);
  }

  private publishEdit(sameRun: boolean): void {
    const sharing = { ...afterEdit(this.record.entry?.sharing, sameRun), declared: this.arguments };
    this.edit = undefined;
    this.noteState();
    this.missedCalls.follow(sharing, this.sharesCalls ? this.record.callsElsewhere : 0);
    this.publish(sharing, true);
  }

  private publish(sharing: Sharing, isEdit: boolean, givenSpeed = this.speed): void {
    const { source, entry } = this;
    // A hook's timer stands still from its commit until its first effect, which is not worth a second write.
    const speed = givenSpeed ?? (source.held && source.status === 'running' ? source.line.rate : 0);
    const saved = copyState(source);
    // This tab is about to call `onReady` itself.
    if (saved.kind === 'cooldown') delete saved.readyFor;
    // Charges and stacks that it has no room for are kept until a call changes it.
    if (!isEdit && isTooLarge(entry!, this.arguments)) {
      if (saved.kind !== 'buff') return;
      saved.stacks = (entry as SavedBuff).stacks;
    }
    this.entry = { ...saved, sharing: { ...sharing, speed } };
    this.following = false;
    this.scaleAlarm.clear();
    this.record.publish(this.entry, isEdit, source.line.loop);
  }

  /** Takes on its entry as a new run, unless its hook has since been given another date. */
  private load(): void {
    const saved = this.entry!.sharing.declared?.until;
    const { until } = this.arguments;
    if (until === undefined || saved === undefined || saved === until) return this.adopt(false);
    this.tap.apply(this.key, this.settings.startAsAtMount);
    this.edit = 'new run';
  }

  private adopt(sameRun: boolean): void {
    const { source, wallTime } = this;
    const entry = this.entry!;
    if (!canTake(source, entry, this.arguments)) return;
    const away = this.following ? this.away.since(entry, wallTime) : this.away.atLoad(entry, wallTime);
    this.edit = undefined;
    this.tap.apply(this.key, () => {
      applyState(source, entry, away, sameRun);
      this.noteState();
    });
    keepOrder(source);
  }

  private noteState(): void {
    const { source } = this;
    this.speed = this.currentSpeed;
    this.away.setCounting(this.speed !== undefined && !source.dated && !source.line.countsFrames);
  }
}
