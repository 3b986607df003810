import { connection } from 'next/server';
import { Suspense } from 'react';
import { TimerInspector } from 'tickloom';
import { parseDuration } from 'tickloom/core';
import { Auction } from './auction.jsx';

/** The time of a page that has lain in a cache, so that the browser's own reading is sure to differ. */
function tenSecondsAgo() {
  return Date.now() - parseDuration('10s');
}

async function CurrentAuction() {
  await connection();
  const renderedAt = tenSecondsAgo();
  return <Auction endsAt={new Date(renderedAt + parseDuration('1h'))} renderedAt={renderedAt} />;
}

export default function Page() {
  return (
    <main>
      <Suspense>
        <CurrentAuction />
      </Suspense>
      <TimerInspector />
    </main>
  );
}
