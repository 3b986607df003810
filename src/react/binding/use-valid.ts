import { useEffect, useRef } from 'react';
import { useNearestScope } from '../context.js';

/** For a hook with no handle: reads its arguments, or reports a bad one, once, and gives undefined. */
export function useValid<Value>(read: () => Value): Value | undefined {
  const scope = useNearestScope();
  const reported = useRef<string | undefined>(undefined);
  let value: Value | undefined;
  let problem: unknown;
  try {
    value = read();
  } catch (error) {
    problem = error;
  }
  useEffect(() => {
    const text = problem === undefined ? undefined : String(problem);
    if (text !== undefined && text !== reported.current) scope.report(problem);
    reported.current = text;
  }, [problem, scope]);
  return value;
}
