import { attempt, Problem } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from './binding.js';

/** Reads one argument. If that throws, the error is reported, once, and it gives undefined. */
export type Check = <Value>(read: () => Value) => Value | undefined;

class ProblemsBinding extends Binding<unknown[]> {
  private reported: string[] = [];

  protected update(errors: unknown[]): void {
    for (const error of errors) if (!this.reported.includes(String(error))) this.report(error);
    this.reported = errors.map(String);
  }
}

/** For arguments that a render needs. Each is read through `check`, so that a bad one costs the others nothing. */
export function useChecked<Checked>(read: (check: Check) => Checked): Checked {
  const scope = useNearestScope();
  const errors: unknown[] = [];
  const checked = read((readOne) => {
    const value = attempt(readOne);
    return value instanceof Problem ? void errors.push(value.error) : value;
  });
  useBinding(() => new ProblemsBinding(scope), errors);
  return checked;
}
