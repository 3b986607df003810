import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { BuffIcon, CooldownButton, TimerProvider, useScheduler } from 'tickloom';
import 'tickloom/styles.css';
import { Store } from './store.ts';

const KEYS = [
  { name: 'Q', hotkey: 'KeyQ' },
  { name: 'Shift+1', hotkey: 'Shift+Digit1' },
  { name: 'Arrow up', hotkey: 'ArrowUp' },
  { name: 'None', hotkey: undefined },
];

function Fight({ store }: { store: Store }): ReactElement {
  const { enemies, wasRejected } = useSyncExternalStore(store.subscribe, store.getView);
  const [keyIndex, setKeyIndex] = useState(0);
  const key = KEYS[keyIndex]!;
  return (
    <>
      <ul style={{ minHeight: 202, alignContent: 'start' }}>
        {enemies.map(({ id, name, poison }) => (
          <li key={id} style={{ height: 62, boxSizing: 'border-box', paddingBlock: 0 }}>
            {name}
            {poison && <BuffIcon timer={poison} aria-label="Poison" style={{ background: '#2f8f46' }} />}
          </li>
        ))}
      </ul>
      <CooldownButton cooldown={store.bolt} hotkey={key.hotkey} onTrigger={store.sendCast}>
        Venom bolt
      </CooldownButton>
      <p role="status">{wasRejected ? 'Rejected: you have your charge back.' : 'It poisons every enemy.'}</p>
      <div className="actions">
        <label>
          <input type="checkbox" onChange={({ target }) => store.server.setShield(target.checked)} /> Reject casts
        </label>
        {/* A button, since a focused <select> would take the hotkeys for itself. */}
        <button style={{ minWidth: '10em' }} onClick={() => setKeyIndex((keyIndex + 1) % KEYS.length)}>
          Key: {key.name}
        </button>
      </div>
    </>
  );
}

export function Multiplayer(): ReactElement | null {
  const scheduler = useScheduler();
  const [store, setStore] = useState<Store>();
  useEffect(() => {
    const connection = scheduler.scope({ realTime: true });
    connection.post(() => setStore(new Store(connection)));
    return () => connection.dispose();
  }, [scheduler]);
  if (!store) return null;
  return (
    <TimerProvider getWallTime={store.serverTime}>
      <Fight store={store} />
    </TimerProvider>
  );
}
