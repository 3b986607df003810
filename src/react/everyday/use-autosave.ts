import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Autosave, AutosaveOptions } from '../../core/index.js';
import { Autosaver, autosaveSettings, callOut, checkType, isSameId } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

const CALLER = 'useAutosave';

interface AutosaveArgs<Value> {
  saver: Autosaver<Value>;
  save: (value: Value) => unknown;
  options: AutosaveOptions | undefined;
}

class AutosaveBinding<Value> extends Binding<AutosaveArgs<Value>> {
  /** One for each id, for as long as it has something to save, or a render's `change` may still be called. */
  private savers: WeakRef<Autosaver<Value>>[] = [];
  private current: Autosaver<Value> | undefined;
  /** The current one has yet to be shown for the first time. */
  private isNew = false;

  find(id: unknown): Autosaver<Value> | undefined {
    if (this.current && isSameId(this.current.id, id)) return this.current;
    return this.savers.map((saver) => saver.deref()).find((saver) => saver && isSameId(saver.id, id));
  }

  protected update({ saver, save, options }: AutosaveArgs<Value>): void {
    if (saver !== this.current) {
      this.setShown(false);
      this.isNew = this.find(saver.id) !== saver;
      if (this.isNew) this.savers = [...this.savers.filter((each) => each.deref()), new WeakRef(saver)];
      this.current = saver;
      saver.isDetached = false;
      if (this.shown !== undefined) this.setShown(this.shown);
    }
    // After a bad argument the last good ones stay, or else the defaults.
    checkType(CALLER, 'save', 'function', save);
    saver.save = save;
    saver.settings = autosaveSettings(CALLER, options);
  }

  protected override setShown(shown: boolean): void {
    const { current } = this;
    if (current) current.isDetached = !shown;
    if (current && !shown) callOut(current.hurry);
    else if (this.isNew) callOut(() => current!.succeed());
    this.isNew &&= !shown;
  }

  protected override onUnmount(): void {
    this.setShown(false);
  }
}

/**
 * Saves the edits of the document `id`, once they stop, and at once when `id` changes, the component goes, or the page is
 * hidden or left. A value only ever goes to a `save` of its own `id`. Saves never overlap, and one that fails is tried again.
 *
 * @example
 * const { change, status } = useAutosave(note.id, (text: string) => upload(note.id, text));
 */
export function useAutosave<Value>(
  id: unknown,
  save: (value: Value) => unknown,
  options?: AutosaveOptions,
): Autosave<Value> {
  const scope = useNearestScope();
  const [binding] = useState(() => new AutosaveBinding<Value>(scope));
  const saver = binding.find(id) ?? new Autosaver(scope, id, save, autosaveSettings(CALLER, undefined));
  useBinding(() => binding, { saver, save, options });
  const getState = (): typeof saver.state => saver.state;
  const state = useSyncExternalStore(saver.subscribe, getState, getState);
  const { change, flush } = saver;
  return useMemo(() => ({ change, flush, ...state }), [change, flush, state]);
}
