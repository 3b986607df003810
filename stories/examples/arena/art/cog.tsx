import type { ReactElement } from 'react';

interface CogProps {
  x?: number;
  y?: number;
  radius: number;
  color: string;
}

/** A cogwheel, for use inside an `<svg>`. Its teeth are the dashes of a thick stroke. */
export function Cog({ x = 0, y = 0, radius, color }: CogProps): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 40})`} fill="none" stroke={color}>
      <circle r="40" strokeWidth="14" pathLength="24" strokeDasharray="1" />
      <circle r="30" strokeWidth="12" />
      <path d="M-26 0h52M0-26v52" strokeWidth="8" />
      <circle r="10" fill={color} />
    </g>
  );
}
