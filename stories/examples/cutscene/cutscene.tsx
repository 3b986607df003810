import { type ReactElement, useState } from 'react';
import { type Duration, TimerProvider, useRoutine, useTimerState } from 'tickloom';
import './cutscene.css';
import { Harbour, type Shot } from './harbour.tsx';
import { still } from './tween.tsx';

const OPENING: Shot = { boat: still(0), lamp: still(0), dawn: still(0) };
const ENDING: Shot = { boat: still(1), lamp: still(0), dawn: still(1) };

export function Cutscene(): ReactElement {
  const [paused, setPaused] = useState(false);
  // One pause holds the script and every tween, since they share a scope.
  return (
    <TimerProvider paused={paused} label="cutscene">
      <Film paused={paused} setPaused={setPaused} />
    </TimerProvider>
  );
}

function Film({ paused, setPaused }: { paused: boolean; setPaused: (paused: boolean) => void }): ReactElement {
  const [shot, setShot] = useState(OPENING);
  const [line, setLine] = useState({ speaker: '', words: '' });

  const script = useRoutine(async ({ sleep }) => {
    function move(part: keyof Shot, from: number, to: number, duration: Duration): Promise<boolean> {
      setShot((last) => ({ ...last, [part]: { from, to, duration } }));
      return sleep(duration);
    }

    async function say(speaker: string, words: string): Promise<void> {
      for (let length = 1; length <= words.length; length++) {
        setLine({ speaker, words: words.slice(0, length) });
        await sleep('30ms');
      }
      await sleep('1.2s');
    }

    try {
      setShot(OPENING);
      await Promise.all([move('boat', 0, 0.35, '3s'), say('Skipper', 'Black as tar. Where is that harbour?')]);
      await say('Keeper', 'Hold on! The matches are damp…');
      await move('lamp', 0, 1, '700ms');
      await Promise.all([move('boat', 0.35, 1, '4s'), say('Skipper', 'There it is. Bring her in!')]);
      await Promise.all([move('dawn', 0, 1, '2.5s'), move('lamp', 1, 0, '2.5s')]);
    } finally {
      // Watched to the end or skipped at any point, the game goes on from the same state.
      setShot(ENDING);
      setLine({ speaker: 'Keeper', words: 'Welcome home. The kettle is on.' });
    }
  });
  const playing = useTimerState(script).status === 'running';

  function skipOrReplay(): void {
    setPaused(false);
    if (playing) script.cancel();
    else script.restart();
  }

  return (
    <div className="cutscene card controls">
      <Harbour {...shot} />
      <div className="cutscene-bar">
        <p>
          <b>{line.speaker}</b> {line.words}
        </p>
        <button disabled={!playing} onClick={() => setPaused(!paused)}>
          {paused ? 'Resume' : 'Pause'}
        </button>
        <button onClick={skipOrReplay}>{playing ? 'Skip' : 'Replay'}</button>
      </div>
    </div>
  );
}
