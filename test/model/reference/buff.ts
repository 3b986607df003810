import { Activity, type SyncState } from './activity.ts';
import type { Scope } from './scope.ts';
import { TOLERANCE } from './world.ts';

interface BuffOptions {
  maxStacks: number;
  carry: number;
  tick?: number;
  label: string;
  onTick?(stacks: number): void;
  onEnd(): void;
}

/** The model of `Buff`. `served` and `nextTick` count from its latest refresh. */
export class Buff extends Activity {
  private held = 0;
  private total = 0;
  private nextTick = Infinity;
  private readonly length: number;
  private readonly options: BuffOptions;

  constructor(scope: Scope, length: number, options: BuffOptions) {
    super(scope, options.label);
    this.length = length;
    this.options = options;
  }

  get name() {
    return this.ticksNext && !this.options.onTick ? undefined : this.label;
  }

  get duration() {
    return this.state === 'idle' ? this.length : this.total;
  }

  get goal() {
    return Math.min(this.nextTick, this.total);
  }

  get stacks() {
    return this.state === 'live' ? this.held : 0;
  }

  apply({ stacks = 1, duration = this.length }) {
    if (this.scope.disposed) return;
    const wasLive = this.state === 'live';
    const kept = wasLive ? Math.min(this.remaining, this.options.carry * duration) : 0;
    this.held = Math.min(this.options.maxStacks, this.stacks + stacks);
    this.nextTick = wasLive ? this.nextTick - Math.min(this.served, this.total) : (this.options.tick ?? Infinity);
    this.total = duration + kept;
    this.served = 0;
    if (wasLive) this.touch();
    else this.goLive();
  }

  remove(stacks = Infinity) {
    if (this.state !== 'live') return;
    this.held -= stacks;
    if (this.held <= 0) this.state = 'idle';
  }

  sync(state: SyncState & { stacks?: number }) {
    const { remaining, stacks = this.state === 'idle' ? 1 : this.held } = state;
    if (stacks === 0) return this.remove();
    if (this.scope.disposed || (this.state === 'done' && remaining <= 0)) return;
    const { tick = Infinity, maxStacks } = this.options;
    const total = this.syncedDuration(state);
    const served = total - remaining;
    const wasLive = this.state === 'live';
    this.nextTick = wasLive
      ? this.nextTick - this.served + served
      : (Math.floor((served + TOLERANCE) / tick) + 1) * tick;
    this.held = Math.min(maxStacks, stacks);
    this.total = total;
    this.served = served;
    if (wasLive) this.touch();
    else this.goLive();
  }

  clear() {
    this.remove();
  }

  run() {
    if (!this.ticksNext) {
      this.state = 'done';
      return void this.call(this.options.onEnd);
    }
    this.laps++;
    this.nextTick += this.options.tick ?? Infinity;
    this.call(() => this.options.onTick?.(this.held));
  }

  save() {
    const { state, total, nextTick, held } = this;
    const served = state === 'live' ? Math.max(0, this.served) : 0;
    return { state, total, nextTick, held, served, standsStill: this.scope.paused, savedAt: this.world.wallTime };
  }

  restore(saved: ReturnType<Buff['save']>, away: number) {
    if (saved.state === 'idle') this.state = 'idle';
    if (saved.state === 'idle' || this.scope.disposed) return;
    this.goLive();
    this.state = saved.state;
    this.total = saved.total;
    this.nextTick = saved.nextTick;
    this.held = Math.min(saved.held, this.options.maxStacks);
    this.served = saved.served + away;
  }

  private get ticksNext() {
    return this.nextTick <= this.total + TOLERANCE;
  }
}
