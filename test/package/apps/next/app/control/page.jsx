'use client';

import { use } from 'react';

/** Differs between server and browser on purpose, to show that the tests would hear of a mismatch. */
export default function Control({ searchParams }) {
  const side = typeof window;
  return use(searchParams).mismatch === 'text' ? <p>{side}</p> : <p title={side} />;
}
