import { type ReactElement, useState } from 'react';
import { createMessageBus, type Duration, type MessageBus, useMessage, useTimerScope } from 'tickloom';

interface Events {
  hit: { damage: number };
}

interface ArcheryProps {
  /** How long an arrow is in the air. */
  flight: Duration;
}

export function Archery({ flight }: ArcheryProps): ReactElement {
  const scope = useTimerScope();
  const [bus] = useState(() => createMessageBus<Events>(scope));
  return (
    <>
      <Target bus={bus} />
      <div>
        <button onClick={() => bus.emit('hit', { damage: 5 })}>Stab</button>
        <button onClick={() => bus.emitAfter(flight, 'hit', { damage: 20 })}>Loose an arrow</button>
      </div>
    </>
  );
}

function Target({ bus }: { bus: MessageBus<Events> }): ReactElement {
  const [total, setTotal] = useState(0);
  useMessage(bus, 'hit', ({ damage }) => setTotal((sum) => sum + damage));
  return <output>{total} damage</output>;
}
