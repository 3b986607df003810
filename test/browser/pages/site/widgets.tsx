import type { ReactElement } from 'react';
import {
  BuffIcon,
  CooldownButton,
  createBuff,
  createCooldown,
  createManualClock,
  createScheduler,
  TimerBar,
  TimerCanvas,
  TimerInspector,
  TimerRing,
  TimerSweep,
  TimerText,
} from 'tickloom';

const ICON = <svg viewBox="0 0 1 1" />;

/** Every widget in each of its looks, with time standing still. */
export function createSampler(className?: string): ReactElement {
  const scheduler = createScheduler({ clock: createManualClock() });
  const running = scheduler.timeout(() => {}, '2s');
  const paused = scheduler.repeat(() => {}, '72h', { times: 3 });
  paused.pause();
  const [ready, waiting] = [createCooldown(scheduler, '9s', { maxCharges: 2 }), createCooldown(scheduler, '9s')];
  waiting.trigger();
  const buff = createBuff(scheduler, '9s', { maxStacks: 3 });
  buff.apply();
  buff.apply();
  return (
    <main style={{ color: 'black' }}>
      <CooldownButton cooldown={ready} className={className} hotkey="1">
        Dash
      </CooldownButton>
      <CooldownButton cooldown={waiting}>Heal</CooldownButton>
      <CooldownButton cooldown={waiting} aria-label="Bolt" pressOn="down" disabled>
        {ICON}
      </CooldownButton>
      <BuffIcon timer={buff}>{ICON}</BuffIcon>
      <BuffIcon timer={running} stacks={3} />
      <TimerText timer={running} announceAt={[0]} />
      {[TimerRing, TimerBar, TimerSweep].map((Gauge, key) => (
        <div key={key}>
          <Gauge timer={running}>
            <TimerText timer={running} />
          </Gauge>
          <Gauge timer={paused} direction="fill" span="run" />
          <Gauge timer={running} hidden />
        </div>
      ))}
      <TimerInspector scheduler={scheduler} maxRows={3} />
    </main>
  );
}

/** A full, square bar of 60 by 10, which starts between two pixels. */
export function createStillCanvas(): ReactElement {
  const timer = createScheduler({ clock: createManualClock() }).timeout(() => {}, '1s');
  const items = [{ timer, x: 10.3, y: 10.3, size: 60, shape: 'bar', color: 'red' } as const];
  return <TimerCanvas width={100} height={40} items={items} style={{ '--tickloom-radius': '0px' } as object} />;
}
