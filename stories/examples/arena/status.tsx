import { type ReactElement, useRef } from 'react';
import type { Buff, Timer } from 'tickloom';
import { BuffIcon, TimerRing, TimerText, useTimerPaint, useTimerState, useTween } from 'tickloom';
import { SkillIcon } from './art/skill-icon.tsx';
import { BOSS_HEALTH, HERO_HEALTH, isFurious } from './rules.ts';
import type { SkillName } from './skill-book.ts';
import type { Player } from './use-player.ts';

function ActiveBuff({ buff, icon }: { buff: Buff; icon: SkillName }): ReactElement | null {
  return useTimerState(buff).stacks === 0 ? null : (
    <BuffIcon timer={buff} warnAt="2s">
      <SkillIcon name={icon} />
    </BuffIcon>
  );
}

/** Health, buffs and the time left, laid over the stage. */
export function Status({ state, timers, midnight }: Player & { midnight: Timer }): ReactElement {
  const { bossHealth, heroHealth } = state;
  const bar = useRef<HTMLDivElement>(null);
  const shown = useTween(bossHealth / BOSS_HEALTH, { label: 'Health bar' });
  useTimerPaint(shown, () => bar.current?.style.setProperty('scale', `${shown.value} 1`));
  return (
    <>
      <TimerRing timer={midnight} className="arena-midnight" aria-label="Time until midnight">
        <TimerText timer={midnight} announceAt={['30s', '10s']} />
      </TimerRing>
      <div className="arena-boss-health">
        <span>The Hour Warden{isFurious(state) && ', furious'}</span>
        <span>{bossHealth}</span>
        <div role="meter" aria-label="Boss health" aria-valuenow={bossHealth} aria-valuemax={BOSS_HEALTH}>
          <div ref={bar} />
        </div>
      </div>
      <div className="arena-hearts" role="img" aria-label={`Your health: ${heroHealth} of ${HERO_HEALTH}`}>
        {Array.from({ length: HERO_HEALTH }, (_, index) => (
          <i key={index} data-lost={index >= heroHealth} />
        ))}
      </div>
      <div className="arena-buffs">
        <ActiveBuff buff={timers.burning} icon="Ember" />
        <ActiveBuff buff={timers.hasted} icon="Haste" />
        <ActiveBuff buff={timers.slowed} icon="Slow" />
      </div>
    </>
  );
}
