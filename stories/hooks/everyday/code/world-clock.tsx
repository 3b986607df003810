import type { ReactElement } from 'react';
import { type Duration, useNow } from 'tickloom';

const ZONES = { 'New York': 'America/New_York', Lagos: 'Africa/Lagos', Tokyo: 'Asia/Tokyo' };

export function WorldClock({ resolution }: { resolution: Duration }): ReactElement {
  const now = new Date(useNow(resolution));
  return (
    <>
      <output role="timer">{now.toLocaleTimeString('en-GB')}</output>
      <ul>
        {Object.entries(ZONES).map(([city, timeZone]) => (
          <li key={city}>
            {city} <time>{now.toLocaleTimeString('en-GB', { timeZone })}</time>
          </li>
        ))}
      </ul>
    </>
  );
}
