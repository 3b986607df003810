import { type ReactElement, useEffect, useRef } from 'react';
import type { Trip } from './find-path.ts';
import { drawTerrain } from './terrain.ts';

interface TripMapProps {
  trip: Trip;
  path?: number[];
  frontier?: number[];
}

export function TripMap({ trip: { terrain, start, goal }, path, frontier = [] }: TripMapProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => drawTerrain(canvas.current!, terrain), [terrain]);

  const place = (cell: number): string => `${cell % terrain.width} ${Math.floor(cell / terrain.width)}`;
  const dots = (cells: number[]): string => cells.map((cell) => `M${place(cell)}h0.1`).join('');
  return (
    <div className="path-map" role="img" aria-label="A map of hills and lakes, to be crossed from corner to corner">
      <canvas ref={canvas} width="900" height="360" />
      <svg viewBox={`0 0 ${terrain.width} ${terrain.height}`}>
        <path d={dots(frontier)} stroke="#ffe9a8" strokeWidth="3" />
        {path && <path data-part="route" d={`M${path.map(place).join('L')}`} stroke="#ffd166" strokeWidth="3.5" />}
        <path d={dots([start, goal])} stroke="#fff" strokeWidth="16" />
        <path d={dots([start, goal])} stroke="#e0426b" strokeWidth="10" />
      </svg>
    </div>
  );
}
