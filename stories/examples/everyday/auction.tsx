import { type ReactElement, useState } from 'react';
import { TimerProvider, useCountdown } from 'tickloom';

interface AuctionProps {
  /** When bidding closes, by the server's clock. */
  closesAt: number;
  /** The server's time. Typically `Date.now()` plus an offset measured once. */
  getServerTime: () => number;
}

function Lot({ closesAt, getServerTime }: AuctionProps): ReactElement {
  const [lot, setLot] = useState({ price: 120, closesAt });
  const { status, minutes, seconds } = useCountdown({ until: lot.closesAt });
  const isSold = status === 'done';
  // A late bid leaves rivals 15 seconds to answer. In an app, the server sends the new price and date.
  const bid = (): void => setLot({ price: lot.price + 10, closesAt: Math.max(lot.closesAt, getServerTime() + 15_000) });
  return (
    <>
      <h2>Brass ship’s clock, €{lot.price}</h2>
      <p role="timer">{isSold ? 'Sold' : `Closes in ${minutes} min ${seconds} s`}</p>
      <button disabled={isSold} onClick={bid}>
        Bid €{lot.price + 10}
      </button>
    </>
  );
}

export function Auction(props: AuctionProps): ReactElement {
  return (
    <TimerProvider getWallTime={props.getServerTime}>
      <Lot {...props} />
    </TimerProvider>
  );
}
