import { useNearestScope } from '../context.js';
import { Binding, useBinding } from './binding.js';

class ProblemBinding extends Binding<unknown> {
  protected update(problem: unknown): void {
    if (problem !== undefined) throw problem;
  }
}

/** For arguments that a render needs: reads them, or reports a bad one, once, and gives undefined. */
export function useValid<Value>(read: () => Value): Value | undefined {
  const scope = useNearestScope();
  let value: Value | undefined;
  let problem: unknown;
  try {
    value = read();
  } catch (error) {
    problem = error;
  }
  useBinding(() => new ProblemBinding(scope), problem);
  return value;
}
