import { type ReactElement, useMemo } from 'react';
import type { Trip } from './find-path.ts';
import { PathFinder } from './path-finder.tsx';
import { makeTerrain } from './terrain.ts';

interface CountryProps {
  /** The width of the grid, in cells. */
  width: number;
  /** Each number gives another map. */
  seed: number;
}

function makeTrip({ width, seed }: CountryProps): Trip {
  const terrain = makeTerrain(width, seed);
  const cellAt = (across: number, down: number): number =>
    Math.floor(terrain.height * down) * width + Math.floor(width * across);
  return { terrain, start: cellAt(0.03, 0.1), goal: cellAt(0.97, 0.9) };
}

export function Country({ width, seed }: CountryProps): ReactElement {
  const trip = useMemo(() => makeTrip({ width, seed }), [width, seed]);
  return <PathFinder key={`${width} ${seed}`} trip={trip} />;
}
