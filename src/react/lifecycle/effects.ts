import { useEffect, useInsertionEffect, useLayoutEffect, useRef } from 'react';

/** `useLayoutEffect`, without React 18's warning on the server, where neither effect runs. */
export const useBeforePaint: typeof useLayoutEffect = (effect, dependencies) =>
  (typeof document === 'undefined' ? useEffect : useLayoutEffect)(effect, dependencies);

/** Holds the value of the latest commit. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
