import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import * as library from 'tickloom';
import { Editor, Exam, Guard, Session, Status } from './everyday.tsx';
import { PopOut } from './pop-out.tsx';
import { Game, Logout, Mine, Poll, Quiz, SharedChest } from './shared-timers.tsx';
import { createSampler, createStillCanvas } from './widgets.tsx';
import type { tasks } from '../../workers/tasks.ts';

const { createScheduler, createWorkerPool, TimerProvider, usePersistedTimer, useTimeout, useTimerState } = library;

/** What the tests reach inside the page. */
declare global {
  var tickloom: typeof library;
  var scheduler: library.Scheduler;
  var pool: library.WorkerPool<typeof tasks>;
  var log: unknown[];
  /** A saved timer, on a page whose address has `?key=`. */
  var chest: library.Timer;
}

globalThis.tickloom = library;
globalThis.scheduler = createScheduler();
globalThis.pool = createWorkerPool(
  () => new Worker(new URL('../../workers/tasks.ts', import.meta.url), { type: 'module' }),
);
globalThis.log = [];

function Chest({ storageKey, storage }: { storageKey: string; storage: 'local' | 'session' }) {
  const timer = (globalThis.chest = useTimeout(() => log.push('opened'), '1h', { autoStart: false }));
  const { restored } = usePersistedTimer(timer, storageKey, { storage });
  const { status } = useTimerState(timer);
  return restored && <output>{status}</output>;
}

const SHARED = {
  chest: SharedChest,
  editor: Editor,
  exam: Exam,
  guard: Guard,
  game: Game,
  quiz: Quiz,
  mine: Mine,
  logout: Logout,
  poll: Poll,
  session: Session,
  status: Status,
};

const query = new URLSearchParams(location.search);
// A test cannot reach into a prerendered page, so the page says that it is there.
if ((document as { prerendering?: boolean }).prerendering) setTimeout(() => localStorage.setItem('prerendered', '1'));
document.addEventListener('prerenderingchange', () => localStorage.setItem('opened', '1'));
const key = query.get('key');
const Shared = SHARED[query.get('app') as keyof typeof SHARED];
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <TimerProvider onError={(error) => log.push(String(error))}>
      {Shared && <Shared />}
      {query.get('app') === 'pop-out' && <PopOut />}
      {query.get('app') === 'canvas' && createStillCanvas()}
      {query.get('app') === 'widgets' && createSampler(query.get('class')!)}
      {key && !Shared && <Chest storageKey={key} storage={query.has('session') ? 'session' : 'local'} />}
    </TimerProvider>
  </StrictMode>,
);
