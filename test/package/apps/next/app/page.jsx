import { connection } from 'next/server';
import { TimerInspector } from 'tickloom';
import { parseDuration } from 'tickloom/core';
import { Auction } from './auction.jsx';

/** The time of a page that has lain in a cache, so that the browser's own reading is sure to differ. */
function tenSecondsAgo() {
  return Date.now() - parseDuration('10s');
}

export default async function Page() {
  await connection();
  const renderedAt = tenSecondsAgo();
  return (
    <main>
      <Auction endsAt={new Date(renderedAt + parseDuration('1h'))} renderedAt={renderedAt} />
      <TimerInspector />
    </main>
  );
}
