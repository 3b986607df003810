import { ErrorFilter } from '../runtime/report.js';
import { refuse } from '../values/errors.js';
import { isNewerSave } from './format.js';
import { restoreTimer, type Savable, saveTimer } from './save.js';

/** Somewhere to keep text under a key. Both methods are synchronous, as those of `localStorage` are. */
export interface StorageLike {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export type StorageChoice = 'local' | 'session' | StorageLike;

/** A stored save is refused unread above this. Real ones are about 150 characters. */
const MAX_SAVE_LENGTH = 65_536;

export function checkStorage(caller: string, storage: StorageChoice): StorageChoice {
  if (storage === 'local' || storage === 'session') return storage;
  if (typeof storage?.getItem === 'function' && typeof storage.setItem === 'function') return storage;
  return refuse(caller, 'storage', "'local', 'session' or an object with getItem and setItem", storage, false);
}

/** Keeps one timer in step with one key of a storage. No failure of the storage disturbs the timer. */
export class TimerStorage {
  private restoring = false;
  private readonly errors = new ErrorFilter();
  /** The text last read or written, which needs no second look. */
  private known: string | null = null;

  constructor(
    private readonly caller: string,
    private readonly source: Savable,
    private readonly key: string,
    private readonly choice: StorageChoice,
  ) {}

  /** Restores the stored save. If there is none that it can use, stores the timer's own state. */
  load(maxAway: number): void {
    if (!this.attempt(() => this.restore(this.area.getItem(this.key), maxAway))) this.save();
  }

  /** Takes on what another tab has stored. It is not written back, or the tabs would answer each other for ever. */
  follow(maxAway: number): void {
    this.attempt(() => {
      // Not a storage event's value, which is stale if this tab has written since.
      const stored = this.area.getItem(this.key);
      return stored !== this.known && this.restore(stored, maxAway);
    });
  }

  save(): void {
    if (this.restoring) return;
    this.attempt(() => {
      const stored = this.area.getItem(this.key);
      // Restoring a newer save always fails, which both reports it and keeps it from being written over.
      if (stored !== this.known && this.holdsNewerSave(stored)) this.restore(stored, 0);
      const text = JSON.stringify(saveTimer(this.source));
      if (text !== stored) this.area.setItem(this.key, text);
      this.known = text;
      this.errors.reset();
      return true;
    });
  }

  /** Read each time, inside `attempt`: where storage is blocked, the mere access throws. */
  private get area(): StorageLike {
    return typeof this.choice === 'string' ? window[`${this.choice}Storage`] : this.choice;
  }

  private holdsNewerSave(text: string | null): boolean {
    try {
      return isNewerSave(this.parse(text!));
    } catch {
      return false;
    }
  }

  private parse(text: string): unknown {
    const where = `the save under "${this.key}"`;
    if (text.length > MAX_SAVE_LENGTH) refuse(this.caller, where, `at most ${MAX_SAVE_LENGTH} characters`, text);
    try {
      return JSON.parse(text);
    } catch {
      return refuse(this.caller, where, 'JSON', text);
    }
  }

  private restore(text: string | null, maxAway: number): boolean {
    if (text == null) return false;
    this.restoring = true;
    try {
      restoreTimer(this.source, this.parse(text), { maxAway });
    } finally {
      this.restoring = false;
    }
    this.known = text;
    return true;
  }

  /** Reports a failure once, however often it recurs before the next success. */
  private attempt(action: () => boolean): boolean {
    try {
      return action();
    } catch (error) {
      if (this.errors.isNew(error)) this.source.report(error);
      return false;
    }
  }
}
