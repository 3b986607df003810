import type { ReactElement } from 'react';
import { BuffIcon, type Timer, TimerRing, TimerText } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { BOSS_HEALTH, type FightState, HERO_HEALTH, isFurious } from './rules.ts';
import type { Skills } from './use-skills.ts';

interface StatusProps {
  state: FightState;
  skills: Skills;
  midnight: Timer;
}

/** Health, buffs and the time left, laid over the stage. */
export function Status({ state, skills, midnight }: StatusProps): ReactElement {
  const { bossHealth, heroHealth, embers } = state;
  return (
    <>
      <TimerRing timer={midnight} className="arena-midnight" aria-label="Time until midnight">
        <TimerText timer={midnight} announceAt={['30s', '10s']} />
      </TimerRing>
      <div className="arena-boss-health">
        <span>The Hour Warden{isFurious(state) && ', furious'}</span>
        <span>{bossHealth}</span>
        <div role="meter" aria-label="Boss health" aria-valuenow={bossHealth} aria-valuemax={BOSS_HEALTH}>
          <div style={{ scale: `${bossHealth / BOSS_HEALTH} 1` }} />
        </div>
      </div>
      <div
        className="arena-hearts"
        role="meter"
        aria-label="Your health"
        aria-valuenow={heroHealth}
        aria-valuemax={HERO_HEALTH}
      >
        {Array.from({ length: HERO_HEALTH }, (_, index) => (
          <svg key={index} viewBox="0 0 20 20" data-lost={index >= heroHealth} aria-hidden>
            <path d="M10 18 3 11a4.8 4.8 0 0 1 7-6.5A4.8 4.8 0 0 1 17 11z" />
          </svg>
        ))}
      </div>
      <div className="arena-buffs">
        {embers > 0 && (
          <BuffIcon timer={skills.burning} stacks={embers} warnAt="2s">
            <SkillIcon name="Ember" />
          </BuffIcon>
        )}
        {skills.haste.active && (
          <BuffIcon timer={skills.haste.timer} warnAt="2s">
            <SkillIcon name="Haste" />
          </BuffIcon>
        )}
        {skills.slow.active && (
          <BuffIcon timer={skills.slow.timer} warnAt="1s">
            <SkillIcon name="Slow" />
          </BuffIcon>
        )}
      </div>
    </>
  );
}
