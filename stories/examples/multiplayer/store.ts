import { type Cooldown, createCooldown, createServerTime, type Scheduler, type ServerTime } from 'tickloom';
import { type Enemy, MAX_CHARGES, REFILL_MS, type Server, type Snapshot, startServer } from './server.ts';

export interface View {
  enemies: Enemy[];
  wasRejected: boolean;
}

/** The truth as this client knows it, outside React. */
export class Store {
  readonly bolt: Cooldown;
  readonly server: Server;
  readonly serverTime: ServerTime;
  private view: View = { enemies: [], wasRejected: false };
  private readonly listeners = new Set<() => void>();
  private sequence = 0;
  private lastCast = 0;

  constructor(scheduler: Scheduler) {
    this.bolt = createCooldown(scheduler, REFILL_MS, { maxCharges: MAX_CHARGES, label: 'Venom bolt' });
    this.server = startServer(scheduler, (snapshot) => this.receive(snapshot));
    this.serverTime = createServerTime(scheduler, this.server.askTime);
  }

  readonly getView = (): View => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** The button has already spent the charge. */
  readonly sendCast = (): void => this.server.cast(++this.lastCast);

  private receive({ sequence, lastCast, wasRejected, charges, nextChargeAt, enemies }: Snapshot): void {
    const now = this.serverTime();
    if (sequence <= this.sequence || now === null) return;
    this.sequence = sequence;
    // One that was sent before our latest cast arrived would give its charge back for a moment.
    const isAnswered = lastCast === this.lastCast;
    if (isAnswered) this.bolt.sync({ charges, remaining: nextChargeAt - now });
    this.view = { enemies, wasRejected: isAnswered && wasRejected };
    this.listeners.forEach((listener) => listener());
  }
}
