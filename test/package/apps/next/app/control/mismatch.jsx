'use client';

/** Differs between server and browser on purpose, to show that the tests would hear of a mismatch. */
export function Mismatch({ kind }) {
  const side = typeof window;
  return kind === 'text' ? <p>{side}</p> : <p title={side} />;
}
