import { closingPhaseOf } from '../../kernel/closing-phase.js';
import type { Loop } from '../../kernel/loop.js';
import { type StorageChoice, StorageSlot } from '../storage-slot.js';
import { Election, type Fitness, hasWebLocks } from './election.js';
import { type Entry, PERSIST_CALLER, readEntry } from './entry.js';
import { merge } from './merge.js';

/** A stored save is refused unread above this. Real ones are a few hundred characters. */
const MAX_SAVE_LENGTH = 65_536;

/** A timer that is kept under a key, as its record sees it. */
export interface Member {
  /** Undefined unless it asks for one tab to make the calls. */
  readonly fitness: Fitness | undefined;
  /** It has yet to be shown, or to get its arguments, and so to bring the entry up to date. */
  readonly isNew: boolean;
  report(error: unknown): void;
  /** Throws if it cannot take this entry. */
  checkFit(entry: Entry): void;
  /** The record's entry may have changed. */
  catchUp(): void;
  /** This tab has entered an election, whose result is a moment away. */
  awaitElection(): void;
  /** This tab has become the one that makes the calls. */
  takeOver(): void;
  /** The page is being hidden or left. */
  saveProgress(): void;
}

/** The one record of a key in this tab, which all its timers share. It reads and writes the storage for them. */
export class KeyRecord {
  readonly members = new Set<Member>();
  /** The latest state, stored or not. */
  entry: Entry | undefined = undefined;
  /** The key was removed. Until the next edit, the timer goes on in memory alone. */
  removed = false;
  /** What is stored cannot be used. */
  damaged = false;
  /** How many calls in `entry` are known to have been made by other tabs. */
  callsElsewhere = 0;
  pageIsActive = true;

  private readonly slot: StorageSlot;
  private election: Election | undefined;
  private unwritten = false;
  private writeIsQueued = false;

  /** @param onWritten Also called when it may no longer be needed. */
  constructor(
    storage: StorageChoice,
    key: string,
    private readonly onWritten: (record: KeyRecord) => void,
  ) {
    this.slot = new StorageSlot(
      PERSIST_CALLER,
      storage,
      key,
      { report: (error) => this.firstMember?.report(error) },
      MAX_SAVE_LENGTH,
    );
    const takeOver = (): void => this.members.forEach((member) => member.takeOver());
    const callEverywhere = (): void => {
      this.election?.enter(undefined);
      this.election = undefined;
      takeOver();
    };
    this.election = storage === 'local' && hasWebLocks() ? new Election(key, takeOver, callEverywhere) : undefined;
  }

  get storage(): StorageChoice {
    return this.slot.choice;
  }

  get key(): string {
    return this.slot.key;
  }

  get inUse(): boolean {
    return this.members.size > 0 || this.writeIsQueued;
  }

  /** Whether tabs can agree on one to make the calls. */
  get canElect(): boolean {
    return this.election !== undefined;
  }

  get isElected(): boolean {
    return !!this.election?.won;
  }

  /** Takes on whatever is newly stored. */
  pull(): void {
    if (this.read()) this.notifyMembers();
  }

  /** Takes on a member's new state, and writes it: at once, or else at the end of the wake in progress. */
  publish(entry: Entry, isEdit: boolean, loop: Loop): void {
    this.entry = entry;
    this.unwritten = true;
    if (isEdit) {
      // Only to learn of a removal that came before the edit. Whatever else is there, the edit is later.
      this.slot.read((json) => readEntry(json, undefined));
      this.removed = this.damaged = false;
    }
    if (!loop.waking) return this.write();
    this.writeIsQueued = true;
    closingPhaseOf(loop).writes.add(this.write);
    if (isEdit) this.notifyMembers();
  }

  /** Call it when a member's fitness may have changed. */
  review(): void {
    const fitnesses = [...this.members].flatMap(({ fitness }) => fitness ?? []);
    const stands = this.pageIsActive && fitnesses.length > 0;
    if (!this.election?.enter(stands ? (Math.max(...fitnesses) as Fitness) : undefined)) return;
    for (const member of this.members) member.awaitElection();
  }

  /** A page that is frozen, or in the back/forward cache, must not hold on to the calls. */
  setPageActive(active: boolean): void {
    this.pageIsActive = active;
    this.review();
  }

  saveProgress(): void {
    this.members.forEach((member) => member.saveProgress());
    if (this.unwritten && !this.writeIsQueued) this.write();
  }

  report(error: unknown): void {
    this.slot.report(error);
  }

  private get firstMember(): Member | undefined {
    return this.members.values().next().value;
  }

  private notifyMembers(): void {
    for (const member of [...this.members]) if (this.members.has(member)) member.catchUp();
  }

  /** Gives whether it found a new entry. */
  private read(): boolean {
    const last = this.entry;
    const found = this.slot.read((json) => {
      const entry = readEntry(json, last);
      this.firstMember?.checkFit(entry);
      return entry;
    });
    if (found === 'nothing' || found === 'blocked') return false;
    this.removed = found === 'removed';
    this.damaged = found === 'damaged';
    if (typeof found === 'string') return false;

    this.entry = merge(last, found.value);
    const isNew = this.entry !== last;
    this.unwritten = !isNew && !this.slot.write(last);
    if (isNew) this.callsElsewhere = found.value.sharing.calls;
    return isNew;
  }

  private readonly write = (): void => {
    this.writeIsQueued = false;
    // A callback may have removed the key since the change.
    this.read();
    if (this.unwritten) this.unwritten = !this.removed && !this.slot.write(this.entry);
    this.notifyMembers();
    this.onWritten(this);
  };
}
