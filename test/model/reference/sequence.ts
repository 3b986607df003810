import { Activity } from './activity.ts';
import type { Scope } from './scope.ts';
import { TOLERANCE } from './world.ts';

interface Step {
  at?: number;
  after?: number;
  label?: string;
  run(): void;
}

interface SequenceOptions {
  times?: number;
  label?: string;
  onDone?(): void;
}

/** The model of `Sequence`. `served` is the position in the loop. */
export class Sequence extends Activity {
  index = -1;
  private readonly listed: Step[];
  private readonly options: SequenceOptions;
  private playing: ReturnType<Sequence['arrange']> = [];
  private passed = 0;
  private loops = 0;

  constructor(scope: Scope, steps: Step[], options: SequenceOptions) {
    super(scope, options.label);
    this.listed = [...steps];
    this.options = options;
    if (options.times === Infinity && steps.length > 0 && this.duration === 0) throw new RangeError('An empty loop');
  }

  get name() {
    return this.playing[this.passed] && this.label;
  }

  get duration() {
    return (this.state === 'idle' ? this.arrange() : this.playing).at(-1)?.time ?? 0;
  }

  get goal() {
    return this.playing[this.passed]?.time ?? this.duration;
  }

  add(step: Step) {
    this.listed.push(step);
  }

  start() {
    if (this.state !== 'live') this.restart();
  }

  restart() {
    if (this.scope.disposed) return;
    const steps = this.arrange();
    if (this.options.times === Infinity && !steps.at(-1)?.time) throw new RangeError('An empty loop');
    this.playing = steps;
    this.served = this.passed = this.loops = 0;
    this.index = -1;
    this.goLive();
  }

  cancel() {
    if (this.state !== 'live') return false;
    this.state = 'idle';
    this.index = -1;
    return true;
  }

  clear() {
    this.cancel();
  }

  seek(to: number | { label: string }, { silent = false }) {
    const isLive = this.state === 'live';
    const steps = isLive ? this.playing : this.arrange();
    const time = typeof to === 'number' ? Math.min(to, this.duration) : undefined;
    const before = steps.findIndex((step) =>
      typeof to === 'number' ? step.time >= time! - TOLERANCE : step.label === to.label,
    );
    if (time === undefined && before < 0) throw new RangeError('No such label');
    if (!isLive || (time !== undefined && Math.abs(time - this.served) < TOLERANCE)) return;
    this.served = time ?? steps[before]!.time;
    if (before >= 0 && (silent || before < this.passed)) {
      this.passed = before;
      this.index = this.playing[before - 1]?.index ?? -1;
    }
    this.touch();
  }

  run() {
    const step = this.playing[this.passed++];
    this.index = step?.index ?? this.index;
    if (this.passed >= this.playing.length) this.endLoop();
    const isLast = this.state === 'done';
    this.world.call(step?.run, step?.label ?? this.label);
    if (isLast) this.call(this.options.onDone);
  }

  save() {
    const { state, loops, passed, index } = this;
    const served = state === 'live' ? Math.max(0, this.served) : 0;
    const passedAt = this.playing[passed - 1]?.time;
    const standsStill = this.status === 'paused' || this.scope.paused;
    const reasons = [...this.reasons];
    return {
      kind: 'sequence',
      state,
      served,
      loops,
      passed,
      passedAt,
      index,
      reasons,
      standsStill,
      savedAt: this.world.wallTime,
    };
  }

  restore(saved: ReturnType<Sequence['save']>, away: number) {
    if (saved.state !== 'idle') this.restart();
    this.reasons = new Set(saved.reasons);
    if (saved.state === 'idle') {
      this.state = 'idle';
      this.index = -1;
    }
    if (saved.state === 'idle' || this.scope.disposed) return;
    // The target may have other steps. Those before the last one passed are over, and so are as many ties as were.
    const { passedAt = -1 } = saved;
    const isOver = (time: number, place: number, all: { time: number }[]) =>
      time < passedAt - TOLERANCE ||
      (time <= passedAt + TOLERANCE &&
        (place < saved.passed || place === 0 || all[place - 1]!.time < passedAt - TOLERANCE));
    this.passed = this.playing.filter(({ time }, place, all) => isOver(time, place, all)).length;
    this.loops = saved.loops;
    this.index = Math.min(saved.index, this.listed.length - 1);
    this.served = saved.served + away;
    this.state = saved.state;
  }

  private endLoop() {
    this.laps++;
    this.served -= this.duration;
    this.passed = 0;
    if (++this.loops >= (this.options.times ?? 1)) this.state = 'done';
  }

  private arrange() {
    let time = 0;
    return this.listed
      .map(({ at, after, label, run }, index) => ({ time: (time = at ?? time + after!), label, run, index }))
      .sort((a, b) => (Math.abs(a.time - b.time) > TOLERANCE ? a.time - b.time : 0));
  }
}
