import { createContext, useContext } from 'react';
import type { Scheduler, Timed, Timer, TimerChange } from 'tickloom';
import { followChanges, isLive, TIMER, type Wording } from './changes.ts';
import { Lane, type Reading, WINDOW_MS } from './lane.ts';

export interface Entry {
  id: number;
  time: number;
  label: string;
  text: string;
  kind: 'call' | 'state' | 'error';
}

const MAX_ENTRIES = 60;
/** A gap between frames this long is drawn as a stall. */
const STALL_MS = 400;
/** The height of whatever has no progress to show. */
const STEADY_LEVEL = 0.3;

function read(source: Timed, scope: Scheduler): Reading | undefined {
  if (!isLive(source)) return undefined;
  const level = source.duration === Infinity ? STEADY_LEVEL : source.progress;
  return { level, paused: source.status === 'paused' || scope.paused };
}

/** What has happened on one bench: the lanes of its time line, and its log, newest first. */
export class Recorder {
  lanes: readonly Lane[] = [];
  entries: readonly Entry[] = [];
  stalls: [from: number, to: number][] = [];
  private sampledAt: number | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly scheduler: Scheduler) {}

  get now(): number {
    return this.scheduler.now;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  log(label: string, text: string, kind: Entry['kind'] = 'state'): void {
    const id = (this.entries[0]?.id ?? 0) + 1;
    this.entries = [{ id, time: this.now, label, text, kind }, ...this.entries.slice(0, MAX_ENTRIES - 1)];
    this.notify();
  }

  called(label: string, text: string): void {
    this.mark(label);
    this.log(label, text, 'call');
  }

  /** Draws a call that comes too often to be logged. */
  mark(label: string): void {
    this.lane(label).mark(this.now);
  }

  /** Draws a timer, and logs nothing. Gives a function that stops it. */
  draw(label: string, source: Timed, scope: Scheduler): () => void {
    return this.lane(label).follow(() => read(source, scope));
  }

  /** Draws a timer and logs its changes. Gives a function that stops both, for when its hook lets go of it. */
  watch<Source extends Timed>(label: string, source: Source, scope: Scheduler, wording: Wording<Source>): () => void {
    const logChange = (change: TimerChange, wasLive: boolean): void => {
      const text = wording[change]?.(source, wasLive);
      if (text && change === 'fire') this.called(label, text);
      else if (text) this.log(label, text);
    };
    const stopDrawing = this.draw(label, source, scope);
    const stopLogging = followChanges(source, scope, logChange, (text) => this.log(label, text));
    return () => {
      stopLogging();
      stopDrawing();
    };
  }

  /** Watches a timer that no component holds, until it ends. */
  watchOnce(label: string, timer: Timer, scope: Scheduler): Timer {
    const stop = this.watch(label, timer, scope, TIMER);
    timer.subscribe(() => isLive(timer) || stop());
    return timer;
  }

  /** Draws something that has no handle, such as a wait. Gives a function that ends it. */
  span(label: string, scope?: Scheduler): () => void {
    return this.lane(label).follow(() => ({ level: STEADY_LEVEL, paused: scope?.paused ?? false }));
  }

  sample(): void {
    const { now, sampledAt = now } = this;
    if (now - sampledAt > STALL_MS) this.stalls.push([sampledAt, now]);
    this.stalls = this.stalls.filter(([, to]) => to > now - WINDOW_MS);
    this.sampledAt = now;
    for (const lane of this.lanes) lane.sample(now);
    this.notify();
  }

  private lane(label: string): Lane {
    const known = this.lanes.find((lane) => lane.label === label);
    if (known) return known;
    const lane = new Lane(label);
    this.lanes = [...this.lanes, lane];
    this.notify();
    return lane;
  }

  /** Later, since news can come in the middle of a React commit. */
  private notify(): void {
    queueMicrotask(() => this.listeners.forEach((listener) => listener()));
  }
}

export const RecorderContext = createContext<Recorder | undefined>(undefined);

export function useRecorder(): Recorder {
  const recorder = useContext(RecorderContext);
  if (!recorder) throw new Error('A code sample must be rendered inside a <Bench>');
  return recorder;
}
