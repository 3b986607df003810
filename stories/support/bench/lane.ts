/** How much of the past the time line shows. */
export const WINDOW_MS = 10_000;

/** What a timer is doing at one moment. `level` is its progress, from 0 to 1. */
export interface Reading {
  level: number;
  paused: boolean;
}

/** Gives nothing while its timer is not live. */
export type Probe = () => Reading | undefined;

type Point = [time: number, level: number];

/** An unbroken stretch in which a timer ran, or stood still. */
export interface Stretch {
  paused: boolean;
  points: Point[];
}

/** A call. Calls of one wake share a time, and `stack` counts them. */
export interface Mark {
  time: number;
  stack: number;
}

function extend(points: Point[], next: Point): void {
  const [a, b] = [points.at(-2), points.at(-1)];
  const onLine = a && b && Math.abs(a[1] + ((next[1] - a[1]) * (b[0] - a[0])) / (next[0] - a[0]) - b[1]) < 1e-4;
  if (onLine) points.pop();
  // A new period is a cliff, not a slope down.
  else if (b && next[1] < b[1]) points.push([next[0], b[1]]);
  points.push(next);
}

/** The recent history of the timers that share a label. */
export class Lane {
  stretches: Stretch[] = [];
  marks: Mark[] = [];
  private readonly probes = new Map<Probe, Stretch | undefined>();

  constructor(readonly label: string) {}

  /** Gives a function that stops following. */
  follow(probe: Probe): () => void {
    this.probes.set(probe, undefined);
    return () => void this.probes.delete(probe);
  }

  mark(time: number): void {
    const last = this.marks.at(-1);
    this.marks.push({ time, stack: last?.time === time ? last.stack + 1 : 0 });
  }

  sample(time: number): void {
    for (const [probe, last] of this.probes) {
      const reading = probe();
      let stretch = last;
      if (reading && reading.paused !== last?.paused) {
        stretch = { paused: reading.paused, points: last?.points.slice(-1) ?? [] };
        this.stretches.push(stretch);
      }
      if (reading) extend(stretch!.points, [time, reading.level]);
      this.probes.set(probe, reading && stretch);
    }
    this.forgetBefore(time - WINDOW_MS);
  }

  private forgetBefore(start: number): void {
    this.marks = this.marks.filter(({ time }) => time >= start);
    this.stretches = this.stretches.filter(({ points }) => points.at(-1)![0] >= start);
    for (const { points } of this.stretches) while (points.length > 2 && points[1]![0] < start) points.shift();
  }
}
