import type { Terrain } from './terrain.ts';

export interface Trip {
  terrain: Terrain;
  /** Cells, as indexes into the terrain's costs. */
  start: number;
  goal: number;
}

export interface Progress {
  /** The part of the grid that has been searched. */
  searched: number;
  /** Some of the cells at the edge of the search. */
  frontier: number[];
}

const REPORTS = 60;
const FRONTIER_SAMPLE = 600;
/** Steps as [across, down, length]. Whole lengths keep all distances whole. */
const STEPS = [
  [1, 0, 5],
  [-1, 0, 5],
  [0, 1, 5],
  [0, -1, 5],
  [1, 1, 7],
  [1, -1, 7],
  [-1, 1, 7],
  [-1, -1, 7],
] as const;
/** More than the dearest step, so that a ring of this many buckets holds the whole frontier. */
const BUCKETS = 2048;

function sample(cells: number[]): number[] {
  const stride = Math.ceil(cells.length / FRONTIER_SAMPLE);
  return cells.filter((_, index) => index % stride === 0);
}

/** Dijkstra's search, with a bucket for each distance. Gives the cells of the cheapest path, from the goal back. */
export function findPath({ terrain, start, goal }: Trip, report?: (progress: Progress) => void): number[] {
  const { width, height, costs } = terrain;
  const distances = new Uint32Array(costs.length).fill(2 ** 32 - 1);
  const cameFrom = new Uint32Array(costs.length);
  const buckets = Array.from({ length: BUCKETS }, (): number[] => []);
  const reportEvery = Math.ceil(costs.length / REPORTS);
  let searched = 0;
  distances[start] = 0;
  buckets[0]!.push(start);

  for (let distance = 0; distance < distances[goal]!; distance++) {
    for (const cell of buckets[distance % BUCKETS]!.splice(0)) {
      if (distances[cell] !== distance) continue;
      if (++searched % reportEvery === 0)
        report?.({ searched: searched / costs.length, frontier: sample(buckets.flat()) });
      for (const [across, down, length] of STEPS) {
        const x = (cell % width) + across;
        const y = Math.floor(cell / width) + down;
        if (x < 0 || x >= width || y < 0 || y >= height) continue;
        const next = y * width + x;
        const reach = distance + costs[next]! * length;
        if (reach >= distances[next]!) continue;
        distances[next] = reach;
        cameFrom[next] = cell;
        buckets[reach % BUCKETS]!.push(next);
      }
    }
  }

  const path = [goal];
  while (path.at(-1) !== start) path.push(cameFrom[path.at(-1)!]!);
  return path;
}
