import { forJson, type Saver } from '../saver.js';
import { type SavedTimer, TIMER_RULES } from '../timer/saving.js';
import type { CooldownCore } from './cooldown.js';

export const COOLDOWN_SAVER: Saver<CooldownCore, SavedTimer> = {
  rules: TIMER_RULES,

  snapshot({ duration, charges, rate, laterRefills, readiness: { owedFor } }, common) {
    const later = laterRefills.length > 0 && {
      laterRefills: laterRefills.map((time) => (time === undefined ? null : forJson(time))),
    };
    const owed = owedFor !== undefined && { readyFor: owedFor };
    return {
      version: 1,
      kind: 'cooldown',
      ...common,
      duration: forJson(duration),
      count: charges,
      rate,
      ...owed,
      ...later,
    };
  },

  restore(target, { status, count, duration, elapsed, rate, readyFor, laterRefills }, away, sameRun) {
    if (status === 'idle' || status === 'done') {
      target.makeIdle();
    } else if (target.canStart) {
      // It would keep its place among ties if it stayed live.
      if (target.live && !sameRun) target.renewOrder();
      target.laterRefills = (laterRefills ?? []).map((time) => (time === null ? undefined : Number(time)));
      const stretch = rate! / target.rate;
      target.setCharges(count, Number(duration) * stretch, elapsed * stretch + away);
      target.notify('restore');
    }
    if (Number.isFinite(readyFor)) target.readiness.oweFor(readyFor! + away);
  },
};
