import { type ReactElement, type ReactNode, useState } from 'react';
import { TimerBar, TimerRing, TimerText, useCountdown, useRepeat, useStopwatch } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { SKILL_BOOK, SKILL_NAMES } from './skill-book.ts';

const TIPS = [
  'Start a Meteor just after a blow has landed.',
  'Renew Ember before it runs out, and it keeps its stacks.',
  'Jolt, Haste and Slow work in the middle of a cast.',
  'Press a spell just before it is ready, and it is queued.',
  'A wounded Warden is faster. Keep Slow for then.',
];

interface SaveProps {
  /** Gives whether the fight was saved. */
  onSave?: () => boolean;
  onLoad?: () => void;
}

interface MenuProps extends SaveProps {
  title: string;
  action: string;
  onAction: () => void;
  children: ReactNode;
}

export function Menu({ title, action, onAction, onSave, onLoad, children }: MenuProps): ReactElement {
  const [saveLabel, setSaveLabel] = useState('Save');
  return (
    <div className="arena-menu" role="dialog" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <div className="arena-choices">
        <button type="button" autoFocus onClick={onAction}>
          {action}
        </button>
        {onSave && (
          <button type="button" aria-live="polite" onClick={() => setSaveLabel(onSave() ? 'Saved' : 'Cannot save')}>
            {saveLabel}
          </button>
        )}
        {onLoad && (
          <button type="button" onClick={onLoad}>
            Load
          </button>
        )}
      </div>
    </div>
  );
}

export function TitleMenu({ onStart, onLoad }: SaveProps & { onStart: () => void }): ReactElement {
  return (
    <Menu title="A minute to midnight" action="Fight" onAction={onStart} onLoad={onLoad}>
      <p>
        Break the Hour Warden before the clock strikes. Dodge with <kbd>←</kbd> <kbd>→</kbd> or tap the floor.{' '}
        <kbd>P</kbd> pauses.
      </p>
      <ul>
        {SKILL_NAMES.map((name) => (
          <li key={name}>
            <SkillIcon name={name} />
            <strong>
              {name} <kbd>{SKILL_BOOK[name].letter}</kbd>
            </strong>
            {SKILL_BOOK[name].hint}
          </li>
        ))}
      </ul>
    </Menu>
  );
}

/** It is outside the fight's scope, so its timers run while the fight's stand still. */
export function PauseMenu({ onResume, ...saving }: SaveProps & { onResume: () => void }): ReactElement {
  const { timer: pausedFor } = useStopwatch({ label: 'Paused for' });
  const [tip, setTip] = useState(0);
  const nextTip = useRepeat(() => setTip((tip + 1) % TIPS.length), '4s', { label: 'Next tip' });
  return (
    <Menu title="Paused" action="Resume" onAction={onResume} {...saving}>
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
