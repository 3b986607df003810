import { type ReactElement, useState } from 'react';
import { createServerTime, TimerProvider, useCountdown, useScheduler, useTimerScope } from 'tickloom';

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
  const isClosed = status === 'done';
  // A late bid leaves rivals 15 seconds to answer. In an app, the server sends the new price and date.
  const bid = (): void =>
    setLot({
      price: lot.price + 10,
      bids: lot.bids + 1,
      closesAt: Math.max(lot.closesAt, scheduler.wallTime + 15_000),
    });
  const outcome = lot.bids > 0 ? 'Sold' : 'Closed, with no bids';
  return (
    <>
      <h2>Brass ship’s clock, €{lot.price}</h2>
      <p role="timer">{isClosed ? outcome : `Closes in ${minutes}:${String(seconds).padStart(2, '0')}`}</p>
      <button aria-disabled={isClosed} onClick={() => isClosed || bid()}>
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
