import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { BuffIcon, CooldownButton, TimerProvider, useScheduler } from 'tickloom';
import 'tickloom/styles.css';
import { Store } from './store.ts';

const KEYS = { Q: 'KeyQ', 'Shift+1': 'Shift+Digit1', 'Arrow up': 'ArrowUp', None: '' };

function Fight({ store }: { store: Store }): ReactElement {
  const { enemies, wasRejected } = useSyncExternalStore(store.subscribe, store.getView);
  const [hotkey, setHotkey] = useState(KEYS.Q);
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
      <CooldownButton cooldown={store.bolt} hotkey={hotkey || undefined} onTrigger={store.sendCast}>
        Venom bolt
      </CooldownButton>
      <p role="status">{wasRejected ? 'Rejected: you have your charge back.' : 'It poisons every enemy.'}</p>
      <div className="actions">
        <label>
          <input type="checkbox" onChange={({ target }) => store.server.setShield(target.checked)} /> Reject casts
        </label>
        <label>
          Key{' '}
          <select value={hotkey} onChange={({ target }) => (setHotkey(target.value), target.blur())}>
            {Object.entries(KEYS).map(([name, key]) => (
              <option key={name} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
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
