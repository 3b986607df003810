'use client';

import { useSyncExternalStore } from 'react';
import { countCopies } from './count.js';

const subscribe = () => () => {};

export function CopiesInBrowser() {
  return useSyncExternalStore(subscribe, countCopies, () => null);
}
