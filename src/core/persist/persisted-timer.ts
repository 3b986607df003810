import { Alarm } from '../kernel/alarm.js';
import { atomically } from '../kernel/callouts.js';
import { steadyScope } from '../kernel/roots.js';
import { type Fitness, HIDDEN, PAUSED, VISIBLE } from './election.js';
import { afterCalls, afterEdit, type Entry, type Sharing } from './entry.js';
import type { KeyRecord, Member } from './key-record.js';
import { isHeldHere, MissedCalls } from './missed-calls.js';
import { callsBetween, leadOf, type Outline, outlineOf, wasEdited } from './outline.js';
import { leave } from './records.js';
import { applyState, checkFit, copyState, type SavableSpan } from './state.js';
import { PERSIST_CALLER } from './storage-slot.js';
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
}

/** For a handle that outlives the component that kept it: the entry and its own outline, as they were then. */
const lastKept = /* @__PURE__ */ new WeakMap<SavableSpan, { entry: Entry; outline: Outline }>();

/** Keeps one handle in step with the record of its key. docs/architecture.md explains the rules. */
export class PersistedTimer implements Member {
  /** The hooks that keep this source under this key. The first one's settings hold. */
  readonly users = new Set<PersistSettings>();

  /** The entry that it last took on or published. */
  private entry: Entry | undefined = undefined;
  /** That entry came from a tab or component that was open, and so may have gone on since. */
  private following = false;
  private outline: Outline;
  /** Its pace when last noted. Undefined while it stands still for a reason other than a scale of 0. */
  private speed: number | undefined = undefined;
  private adopting = false;
  /** The source had no valid arguments, and so could not take on its entry. */
  private awaitsArguments = false;
  private scaleWrittenAt = -Infinity;
  private undecidedUntil = -Infinity;

  private readonly missedCalls: MissedCalls;
  private readonly away: TimeAway;
  private readonly scaleAlarm = new Alarm(() => this.saveMotion('rescaled'));
  private readonly unsubscribes: (() => void)[];

  constructor(
    private readonly source: SavableSpan,
    readonly record: KeyRecord,
    /** All that keep this source, itself included. */
    private readonly peers: ReadonlySet<PersistedTimer>,
  ) {
    this.outline = outlineOf(source);
    this.missedCalls = new MissedCalls(source);
    this.away = new TimeAway(
      source,
      () => this.settings.maxAway,
      () => this.noteOwnChanges(),
    );
    this.unsubscribes = [source.subscribe(this.refresh), source.scope.subscribe(this.refresh)];
  }

  get makesCalls(): boolean {
    return !this.sharesCalls || this.record.isElected;
  }

  get fitness(): Fitness | undefined {
    const { source } = this;
    if (!this.settings.oneTab || source.disabled) return undefined;
    if (isHeldHere(source) || this.settings.hidden || (source.scope.paused && !source.dated)) return PAUSED;
    return source.scope.loop.clock.hidden || globalThis.document?.hidden ? HIDDEN : VISIBLE;
  }

  /** Takes on the key's state. If there is none, calls `onNoSave`, and gives the key the source's own. */
  open(onNoSave: () => void): void {
    const { source, record } = this;
    const isShared = record.members.size > 0;
    // The first read must not reach this member as news from an open tab.
    this.adopting = true;
    record.members.add(this);
    record.pull();
    this.adopting = false;
    this.awaitElection();
    const { entry } = record;
    if (entry && this.fits(entry)) {
      this.following = isShared;
      this.entry = entry;
      this.missedCalls.follow(entry.sharing, entry.sharing.calls);
      const kept = lastKept.get(source);
      const isOwn = kept?.entry.sharing.edit === entry.sharing.edit && kept.entry.savedAt === entry.savedAt;
      // The source has gone on since it wrote this, and knows better.
      if (isOwn) this.outline = kept.outline;
      else this.adopt(false);
    } else {
      this.changeQuietly(onNoSave);
      if (source.status !== 'idle' || record.damaged) this.publishEdit(false);
    }
    lastKept.delete(source);
    // Another key's wait may have ended here, but no time has passed.
    if (source.kind === 'cooldown') source.readiness.dropOnReady();
    this.refresh();
    if (this.speed) this.saveMotion('started');
    else if (source.live && (source.status === 'paused' || source.line.paused)) this.saveMotion('stopped');
  }

  close(): void {
    const { source } = this;
    this.saveProgress();
    if (this.settings.leaving && this.entry) lastKept.set(source, { entry: this.entry, outline: this.outline });
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    const { loop } = source.scope;
    loop.setMember(loop.visibilityListeners, this.review, false);
    this.scaleAlarm.clear();
    this.missedCalls.stop();
    this.away.setCounting(false);
    leave(this.record, this);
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
    if (this.adopting) return;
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

  afterFire(): boolean {
    const { entry, makesCalls } = this;
    const before = this.outline;
    this.noteState();
    // A tab that makes no calls writes none either, so that whichever takes over knows what is still owed.
    if (!entry || !makesCalls) return makesCalls;
    const calls = this.keepsOwnPace ? undefined : callsBetween(this.source, before, this.outline);
    const sharing = calls ? afterCalls(entry.sharing, calls) : entry.sharing;
    const isNew = !calls || this.missedCalls.pass(sharing);
    // A slow tab's `'gap'` repeat must not set a faster one's back.
    if (!this.keepsOwnPace || this.entryLead < Infinity) this.publish(sharing, false);
    return isNew;
  }

  report(error: unknown): void {
    this.source.report(error);
  }

  checkFit(entry: Entry): void {
    checkFit(PERSIST_CALLER, 'saved', this.source, entry);
  }

  catchUp(): void {
    if (this.adopting || this.isEnding || this.record.entry === this.entry) return;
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
    if (!this.entry || this.speed === undefined) return;
    if (wasEdited(this.outline, outlineOf(this.source))) return;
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

  /** A `'gap'` repeat has no grid to share: each period starts when its own call has ended. */
  private get keepsOwnPace(): boolean {
    return this.source.kind === 'repeat' && this.source.mode === 'gap';
  }

  private get currentSpeed(): number | undefined {
    const { flowing, line } = this.source;
    return flowing && !line.paused ? line.rate : undefined;
  }

  /** How far its entry is ahead of the source by now. */
  private get entryLead(): number {
    const { wallTime } = this;
    return leadOf(this.entry!, this.away.since(this.entry!, wallTime), copyState(this.source, wallTime));
  }

  private get shouldTakeProgress(): boolean {
    if (this.keepsOwnPace) return !this.makesCalls;
    return this.entryLead > (this.source.line.countsFrames ? 0 : JITTER_MS);
  }

  /** It goes on, while the entry's writer has stopped or fallen behind. Frames and gaps differ by tab in any case. */
  private get hasOvertakenEntry(): boolean {
    if (!this.speed || !this.currentSpeed || this.keepsOwnPace || this.source.line.countsFrames) return false;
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
    const wasLeftBehind = stoodStill && this.following && !!entry?.sharing.speed && !this.keepsOwnPace;
    if (wasLeftBehind || this.hasFiredAhead) this.adopt(true);
  }

  /** Publishes an edit that has been made, or else takes in device sleep. */
  private noteOwnChanges(): void {
    const { source, outline } = this;
    const slept = this.away.take();
    if (this.awaitsArguments && source.canStart) {
      this.adopt(false);
    } else if (wasEdited(outline, outlineOf(source))) {
      if (!this.isEnding) this.publishEdit(source.order === outline.order);
    } else if (slept !== 0 && source.live && !source.awaitsCall) {
      this.changeQuietly(() => {
        source.setSpan(source.length, source.served + slept);
        source.notify('restore');
      });
    }
  }

  /** Takes note of whatever has changed in the source, its scope or its hooks. */
  readonly refresh = (): void => {
    if (this.adopting || this.isEnding || !this.record.members.has(this)) return;
    this.noteOwnChanges();
    this.review();
    this.missedCalls.schedule();
    const [before, speed] = [this.speed, this.currentSpeed];
    this.outline = outlineOf(this.source);
    if (speed === before) return;
    if (this.source.held) {
      // That it stands still is not written, since in a React without `<Activity>` this is how an unmount may begin.
      this.saveProgress();
      return this.noteState();
    }
    if (speed === undefined) return this.saveMotion('stopped');
    if (before === undefined) return this.saveMotion('started');
    this.noteState();
    const { loop } = this.source.scope;
    const wait = this.scaleWrittenAt + SCALE_WRITE_MS - loop.clock.read();
    if (wait > 0) this.scaleAlarm.set(steadyScope(loop).timeLine, wait);
    else this.saveMotion('rescaled');
  };

  /** Writes that it has stopped, started or changed its pace, unless the entry says as much. */
  private saveMotion(change: 'started' | 'stopped' | 'rescaled'): void {
    const resumed = change === 'started';
    const stoodStill = !this.speed;
    this.sync();
    this.noteState();
    this.alignWithEntry(stoodStill);
    const { entry, speed = 0 } = this;
    if (!entry || !this.source.live || (this.keepsOwnPace && !this.makesCalls)) return;
    const paceDiffers = resumed ? !speed !== !entry.sharing.speed : speed !== entry.sharing.speed;
    if (!paceDiffers && !this.keepsOwnPace && Math.abs(this.entryLead) <= (resumed ? STALE_MS : JITTER_MS)) return;
    if (this.keepsOwnPace && this.entryLead === Infinity) return;
    if (change === 'rescaled') this.scaleWrittenAt = this.source.scope.loop.clock.read();
    this.publish(entry.sharing, false);
  }

  private publishEdit(sameRun: boolean): void {
    const sharing = afterEdit(this.record.entry?.sharing, sameRun);
    this.noteState();
    this.missedCalls.follow(sharing, this.sharesCalls ? this.record.callsElsewhere : 0);
    this.publish(sharing, true);
  }

  private publish(sharing: Sharing, isEdit: boolean, givenSpeed = this.speed): void {
    const { source } = this;
    // A hook's timer stands still from its commit until its first effect, which is not worth a second write.
    const speed = givenSpeed ?? (source.held && source.status === 'running' ? source.line.rate : 0);
    this.entry = { ...copyState(source), sharing: { ...sharing, speed } };
    this.following = false;
    this.scaleAlarm.clear();
    this.record.publish(this.entry, isEdit, source.line.loop);
  }

  private adopt(sameRun: boolean): void {
    const { source, wallTime } = this;
    const entry = this.entry!;
    const away = this.following ? this.away.since(entry, wallTime) : this.away.atLoad(entry, wallTime);
    this.changeQuietly(() => {
      applyState(source, entry, away, sameRun);
      this.awaitsArguments = source.disabled && entry.status !== 'idle';
      this.noteState();
    });
  }

  /** Changes the source in a way that is no news to the record. Its subscribers hear when that is done. */
  private changeQuietly(change: () => void): void {
    atomically(() => {
      this.adopting = true;
      change();
      this.adopting = false;
      // Two storage objects may stand for one place, and would then pass the change back and forth for ever.
      for (const peer of this.peers) if (peer.record.key === this.record.key) peer.outline = outlineOf(this.source);
    });
  }

  private noteState(): void {
    const { source } = this;
    this.outline = outlineOf(source);
    this.speed = this.currentSpeed;
    this.away.setCounting(this.speed !== undefined && !source.dated && !source.line.countsFrames);
  }
}
