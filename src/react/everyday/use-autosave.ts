import { useMemo, useState, useSyncExternalStore } from 'react';
import {
  type Autosave,
  type AutosaveOptions,
  Autosaver,
  autosaveSettings,
  callOut,
  checkType,
  isAlike,
} from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

const CALLER = 'useAutosave';

interface AutosaveArgs<Value> {
  saver: Autosaver<Value>;
  save: (value: Value) => unknown;
  options: AutosaveOptions | undefined;
}

class AutosaveBinding<Value> extends Binding<AutosaveArgs<Value>> {
  /** The saver of the present id, and those of earlier ones that had something left to save. */
  private savers: Autosaver<Value>[] = [];
  private current: Autosaver<Value> | undefined;

  find(id: unknown): Autosaver<Value> | undefined {
    return this.savers.find((saver) => isAlike(saver.id, id));
  }

  /** The saver that stands for this one's id by now. A render from before a switch away and back may hold an earlier one. */
  latest(saver: Autosaver<Value>): Autosaver<Value> {
    const found = this.find(saver.id);
    if (!found) this.savers.push(saver);
    return found ?? saver;
  }

  protected update({ saver: rendered, save, options }: AutosaveArgs<Value>): void {
    const saver = this.latest(rendered);
    if (saver !== this.current) {
      this.setShown(false);
      this.savers = this.savers.filter((each) => each === saver || !each.isSaved);
      this.current = saver;
      this.setShown(this.shown !== false);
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
  const methods = useMemo(
    () => ({
      change: (value: Value) => binding.latest(saver).change(value),
      flush: () => binding.latest(saver).flush(),
    }),
    [binding, saver],
  );
  const getState = (): typeof saver.state => saver.state;
  const state = useSyncExternalStore(saver.subscribe, getState, getState);
  return useMemo(() => ({ ...methods, ...state }), [methods, state]);
}
