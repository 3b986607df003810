import { type ReactElement, useRef, useState } from 'react';
import { type RoutineTools, TimerProvider, type Tween, useRoutine, useTimerState, useTween } from 'tickloom';
import './cutscene.css';
import { Harbour } from './harbour.tsx';

const OPENING = { boat: 0, lamp: 0, dawn: 0 };
const ENDING = { boat: 1, lamp: 0, dawn: 1 };
type Shot = typeof OPENING;
type Line = { speaker: string; words: string };

async function direct({ sleep }: RoutineTools, shot: Tween<Shot>, setLine: (line: Line) => void): Promise<void> {
  // It waits on a sleep, since only that throws when the script is skipped.
  function move(parts: Partial<Shot>, duration: `${number}s`): Promise<boolean> {
    void shot.to({ ...shot.value, ...parts }, { duration });
    return sleep(duration);
  }

  async function say(speaker: string, words: string): Promise<void> {
    for (let length = 1; length <= words.length; length++) {
      setLine({ speaker, words: words.slice(0, length) });
      // Counted from the last letter, so that a slow frame does not slow the speech.
      await sleep('30ms', { fromLast: length > 1 });
    }
    await sleep('1.2s');
  }

  try {
    shot.set(OPENING);
    await Promise.all([move({ boat: 0.35 }, '3s'), say('Skipper', 'Black as tar. Where is that harbour?')]);
    await say('Keeper', 'Hold on! The matches are damp…');
    await move({ lamp: 1 }, '0.7s');
    await Promise.all([move({ boat: 1 }, '4s'), say('Skipper', 'There it is. Bring her in!')]);
    await move(ENDING, '2.5s');
  } finally {
    // Watched to the end or skipped at any point, the game goes on from the same state.
    shot.set(ENDING);
    setLine({ speaker: 'Keeper', words: 'Welcome home. The kettle is on.' });
  }
}

export function Cutscene(): ReactElement {
  const [paused, setPaused] = useState(false);
  // One pause holds the script and the tween, since they share a scope.
  return (
    <TimerProvider paused={paused} label="cutscene">
      <Film paused={paused} setPaused={setPaused} />
    </TimerProvider>
  );
}

function Film({ paused, setPaused }: { paused: boolean; setPaused: (paused: boolean) => void }): ReactElement {
  const harbour = useRef<SVGSVGElement>(null);
  const shot = useTween(OPENING, {
    ease: 'ease-in-out',
    onUpdate(parts) {
      for (const [part, value] of Object.entries(parts)) harbour.current?.style.setProperty(`--${part}`, `${value}`);
    },
  });
  const [line, setLine] = useState({ speaker: '', words: '' });

  const script = useRoutine((tools) => direct(tools, shot, setLine));
  const playing = useTimerState(script).status === 'running';

  function skip(): void {
    setPaused(false);
    script.cancel();
  }

  // Skip and Replay are two buttons, so that a second or late click on Skip starts nothing. With `aria-disabled`, one
  // that has the focus keeps it.
  return (
    <div className="cutscene card controls">
      <Harbour ref={harbour} />
      <div className="cutscene-bar">
        <p>
          <b>{line.speaker}</b> {line.words}
        </p>
        <div>
          <button aria-disabled={!playing} onClick={() => playing && setPaused(!paused)}>
            {paused ? 'Resume' : 'Pause'}
          </button>
          <button aria-disabled={!playing} onClick={skip}>
            Skip
          </button>
          <button aria-disabled={playing} onClick={() => playing || script.restart()}>
            Replay
          </button>
        </div>
      </div>
    </div>
  );
}
