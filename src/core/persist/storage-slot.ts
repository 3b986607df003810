import { ErrorFilter, type Reporter } from '../kernel/report.js';
import { refuse } from '../values/errors.js';
import { isNewerSave } from './format.js';

/** Somewhere to keep text under a key. Both methods are synchronous, as those of `localStorage` are. */
export interface StorageLike {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export type StorageChoice = 'local' | 'session' | StorageLike;

export function checkStorage(caller: string, storage: StorageChoice): StorageChoice {
  if (storage === 'local' || storage === 'session') return storage;
  if (typeof storage?.getItem === 'function' && typeof storage.setItem === 'function') return storage;
  return refuse(caller, 'storage', "'local', 'session' or an object with getItem and setItem", storage, false);
}

/** What a read found: nothing new, that the storage is blocked, that the save is gone, one that cannot be used, or a new one. */
export type Found<Value> = 'nothing' | 'blocked' | 'removed' | 'damaged' | { value: Value };

/** One key of one storage. It never throws: a failure is reported once, however often it recurs before a good write. */
export class StorageSlot {
  private readonly errors = new ErrorFilter();
  /** The text last read or written. */
  private known: string | null = null;
  /** The text last refused. */
  private refused: string | undefined = undefined;
  private holdsNewerSave = false;

  /** @param maxLength Longer text is refused unread. */
  constructor(
    private readonly caller: string,
    readonly choice: StorageChoice,
    readonly key: string,
    private readonly reporter: Reporter,
    private readonly maxLength = Infinity,
  ) {}

  /** @param check Turns parsed JSON into a value, or throws. */
  read<Value>(check: (json: unknown) => Value): Found<Value> {
    let text;
    try {
      text = this.area.getItem(this.key) ?? null;
    } catch (error) {
      this.report(error);
      return 'blocked';
    }
    if (text === this.known) return 'nothing';
    this.known = text;
    this.holdsNewerSave = false;
    if (text === null) return 'removed';
    try {
      const json = this.parse(text);
      this.holdsNewerSave = isNewerSave(json);
      return { value: check(json) };
    } catch (error) {
      if (text !== this.refused) this.report(error);
      this.refused = text;
      return 'damaged';
    }
  }

  /** Gives whether it was stored. Call `read` first, so that a newer version's save is never written over. */
  write(value: unknown, replacer?: (key: string, value: unknown) => unknown): boolean {
    if (this.holdsNewerSave) return false;
    try {
      const text = JSON.stringify(value, replacer);
      this.area.setItem(this.key, text);
      this.known = text;
      this.errors.reset();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  report(error: unknown): void {
    if (this.errors.isNew(error)) this.reporter.report(error);
  }

  /** Where storage is blocked, the mere access throws. */
  private get area(): StorageLike {
    return typeof this.choice === 'string' ? window[`${this.choice}Storage`] : this.choice;
  }

  private parse(text: string): unknown {
    const where = `the save under "${this.key}"`;
    if (text.length > this.maxLength) refuse(this.caller, where, `at most ${this.maxLength} characters`, text);
    try {
      return JSON.parse(text);
    } catch {
      return refuse(this.caller, where, 'JSON', text);
    }
  }
}
