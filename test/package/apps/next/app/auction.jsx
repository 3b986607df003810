'use client';

import { useEffect } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createWorkerPool,
  TimerBar,
  TimerRing,
  TimerSweep,
  TimerText,
  useCooldown,
  useCountdown,
  usePersistedTimer,
  useWorkerTask,
} from 'tickloom';
import { RenderCount } from './render-count.jsx';

const pool = createWorkerPool(() => new Worker(new URL('./tasks.js', import.meta.url), { type: 'module' }));

export function Auction({ endsAt, renderedAt }) {
  const { totalSeconds, timer } = useCountdown({ until: endsAt }, { renderedAt });
  const bid = useCooldown('10m');
  usePersistedTimer(bid, 'bid');
  const { run, result } = useWorkerTask(pool, 'square');
  useEffect(() => run(7), [run]);
  return (
    <>
      <time>{totalSeconds}</time>
      <output>{result}</output>
      <TimerRing timer={timer}>
        <TimerText timer={timer} announceAt={['10s']} />
      </TimerRing>
      <RenderCount />
      <TimerSweep timer={timer} />
      <TimerBar timer={timer} />
      <BuffIcon timer={timer} stacks={2} />
      <CooldownButton cooldown={bid} hotkey="b">
        Bid
      </CooldownButton>
    </>
  );
}
