import type { ReactElement } from 'react';
import { CooldownButton } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { HIT_STOP_MS, SPOTS } from './rules.ts';
import { SKILL_BOOK, SKILL_NAMES } from './skill-book.ts';
import type { Player } from './use-player.ts';

/** The spell queue: a press that comes this much too soon is carried out when the skill is ready. */
const QUEUE_MS = 400;

/** The steps, for the left thumb, and the skills, for the right. */
export function Controls({ state, dispatch, timers, perform }: Player): ReactElement {
  const step = { cooldown: timers.Step, pressOn: 'down', buffer: HIT_STOP_MS } as const;
  const stepBy = (by: number) => () => dispatch({ type: 'move', to: SPOTS[state.spot + by] ?? state.spot });
  return (
    <>
      <div className="arena-steps">
        <CooldownButton {...step} hotkey="Left" onTrigger={stepBy(-1)} aria-label="Step left" />
        <CooldownButton {...step} hotkey="Right" onTrigger={stepBy(1)} aria-label="Step right" />
      </div>
      <div className="arena-actions" role="group" aria-label="Skills">
        {SKILL_NAMES.map((name) => (
          <div key={name}>
            <CooldownButton
              cooldown={timers[name]}
              hotkey={`Key${SKILL_BOOK[name].letter}`}
              pressOn="down"
              buffer={QUEUE_MS}
              onTrigger={perform[name]}
              onRelease={name === 'Nova' ? perform.release : undefined}
              aria-label={name}
              title={SKILL_BOOK[name].hint}
            >
              <SkillIcon name={name} />
            </CooldownButton>
            <span aria-hidden>{name}</span>
          </div>
        ))}
      </div>
    </>
  );
}
