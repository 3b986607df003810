import { type ReactElement, useState } from 'react';
import { createServerTime, TimerProvider, useCountdown, useScheduler, useTimeout, useTimerScope } from 'tickloom';

interface AuctionProps {
  /** When bidding closes, by the server's clock. Default: in 40 seconds. */
  closesAt?: number;
  /** Asks the server for its time, in epoch milliseconds. Default: the device's time. */
  fetchServerTime?: (signal: AbortSignal) => Promise<number>;
}

function Lot({ closesAt }: Pick<AuctionProps, 'closesAt'>): ReactElement {
  const scheduler = useScheduler();
  const [lot, setLot] = useState(() => ({ price: 120, bids: 0, closesAt: closesAt ?? Date.now() + 40_000 }));
  const { status, minutes, seconds } = useCountdown({ until: lot.closesAt });
  // Dates wait for the server's first answer, so one that is long past fires when that comes.
  const [hasServerTime, setHasServerTime] = useState(false);
  useTimeout(() => setHasServerTime(true), { until: '2000-01-01T00:00Z' });
  const isClosed = status === 'done';
  const canBid = hasServerTime && !isClosed;
  // A late bid leaves rivals 15 seconds to answer. In an app, the server sends the new price and date.
  const bid = (): void =>
    setLot({
      price: lot.price + 10,
      bids: lot.bids + 1,
      closesAt: Math.max(lot.closesAt, scheduler.wallTime + 15_000),
    });
  const outcome = lot.bids > 0 ? 'Sold' : 'Closed, with no bids';
  const countdown = hasServerTime ? `Closes in ${minutes}:${String(seconds).padStart(2, '0')}` : 'Asking the server…';
  return (
    <>
      <h2>Brass ship’s clock, €{lot.price}</h2>
      <p role="timer">{isClosed ? outcome : countdown}</p>
      <button aria-disabled={!canBid} onClick={() => canBid && bid()}>
        Bid €{lot.price + 10}
      </button>
    </>
  );
}

const deviceTime = async (): Promise<number> => Date.now();

export function Auction({ closesAt, fetchServerTime = deviceTime }: AuctionProps): ReactElement {
  const scope = useTimerScope();
  const [serverTime] = useState(() => createServerTime(scope, fetchServerTime));
  return (
    <TimerProvider getWallTime={serverTime}>
      <Lot closesAt={closesAt} />
    </TimerProvider>
  );
}
