import { type ReactNode, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createWorkerPool, TimerRing, useTimeout, useWorkerTask } from 'tickloom';
import ReadmeApp from './readme.tsx';
import { Resend } from './resend.tsx';
import type { tasks } from './tasks.ts';

const pool = createWorkerPool<typeof tasks>(
  () => new Worker(new URL('./tasks.ts', import.meta.url), { type: 'module' }),
);

function Square(): ReactNode {
  const { run, result } = useWorkerTask(pool, 'square');
  const timer = useTimeout(() => run(7), '100ms');
  return (
    <TimerRing timer={timer}>
      <output>{result}</output>
    </TimerRing>
  );
}

const container = document.getElementById('root')!;
flushSync(() =>
  createRoot(container).render(
    <StrictMode>
      <Resend send={() => {}} />
      <ReadmeApp />
      <Square />
    </StrictMode>,
  ),
);
// A test that looks from outside may come too late for the first second.
container.dataset.firstText = container.textContent;
