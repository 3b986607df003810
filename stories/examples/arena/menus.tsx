import { type ReactElement, type ReactNode, useState } from 'react';
import { TimerBar, TimerRing, TimerText, useCountdown, useRepeat, useStopwatch } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { SKILL_BOOK } from './skill-book.ts';

const TIPS = [
  'Start a Meteor just after a blow has landed.',
  'Renew Ember before it runs out, and it keeps its stacks.',
  'Jolt, Haste and Slow work in the middle of a cast.',
  'A wounded Warden is faster. Keep Slow for then.',
];

interface MenuProps {
  title: string;
  action: string;
  onAction: () => void;
  children: ReactNode;
}

export function Menu({ title, action, onAction, children }: MenuProps): ReactElement {
  return (
    <div className="arena-menu" role="dialog" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <button type="button" autoFocus onClick={onAction}>
        {action}
      </button>
    </div>
  );
}

export function TitleMenu({ onStart }: { onStart: () => void }): ReactElement {
  return (
    <Menu title="A minute to midnight" action="Fight" onAction={onStart}>
      <p>
        Break the Hour Warden before the clock strikes. Dodge with <kbd>←</kbd> <kbd>→</kbd> or tap the floor.{' '}
        <kbd>P</kbd> pauses.
      </p>
      <ul>
        {SKILL_BOOK.map(({ name, hotkey, hint }) => (
          <li key={name}>
            <SkillIcon name={name} />
            <strong>
              {name} <kbd>{hotkey}</kbd>
            </strong>
            {hint}
          </li>
        ))}
      </ul>
    </Menu>
  );
}

/** It is outside the fight's scope, so its timers run while the fight's stand still. */
export function PauseMenu({ onResume }: { onResume: () => void }): ReactElement {
  const { timer: pausedFor } = useStopwatch({ label: 'Paused for' });
  const [tip, setTip] = useState(0);
  const nextTip = useRepeat(() => setTip((tip + 1) % TIPS.length), '4s', { label: 'Next tip' });
  return (
    <Menu title="Paused" action="Resume" onAction={onResume}>
      <p>
        The fight has stood still for <TimerText timer={pausedFor} aria-label="Paused for" />.
      </p>
      <p className="arena-tip">
        {TIPS[tip]}
        <TimerBar timer={nextTip} direction="fill" />
      </p>
    </Menu>
  );
}

export function GetReady({ onDone }: { onDone: () => void }): ReactElement {
  const { totalSeconds, timer } = useCountdown('2s', { onDone, label: 'Get ready' });
  return (
    <TimerRing timer={timer} className="arena-get-ready">
      {totalSeconds}
    </TimerRing>
  );
}
