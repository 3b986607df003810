import { Scope } from '../../../core/inner.js';
import type { HandleArgs } from '../../lifecycle/use-handle.js';
import { IdleBinding, type IdleSettings } from './idle-binding.js';
import { type Activity, SharedActivity } from './shared-activity.js';

/** Under this key stand the keys of the latest sessions, the newest first. Older ones are forgotten. */
const LIST_KEY = 'tickloom-sessions';
const MAX_SESSIONS = 100;
/** For a session that has never had a valid `after`. */
const FALLBACK_MS = 900_000;

/** Real time that counts sleep at once, with no wait for a server to confirm it. */
export function deviceTimeScope(parent: Scope): Scope {
  const scope = new Scope('', parent.loop, parent, { realTime: true });
  scope.wall.getWallTime = () => scope.loop.clock.wallTime;
  return scope;
}

/**
 * Idleness that is final. The notes of its entry are its limit and, once a tab has called `onTimeout`, the session that was
 * the newest then. Its settings have an `after` of NaN where the hook's is not valid.
 */
export class SessionBinding extends IdleBinding {
  private limit: number | undefined;
  private endedUnder: string | undefined;

  override update({ settings, options }: HandleArgs<IdleSettings>): void {
    const given = settings as IdleSettings | undefined;
    const stored = (): number =>
      Number(given?.key && new SharedActivity(given.key, this.handle, () => {}).takeNew()?.notes[0]);
    const { limit } = this;
    const own = given?.key === this.shared?.key && limit;
    if (given) this.limit = given.after || own || stored() || limit || FALLBACK_MS;
    super.update({ settings: given && { ...given, after: this.limit! }, options });
    // A later load is judged by the stored limit too.
    if (this.limit !== limit && this.handle.remaining > 0) this.share();
  }

  constructor(...parameters: ConstructorParameters<typeof IdleBinding>) {
    super(...parameters);
    // Nothing pauses a session.
    this.handle.setReason = () => {};
  }

  /** Mounting is activity only for a session that no tab has seen. */
  protected override begin(): void {
    const { shared } = this;
    const activity = shared?.takeNew();
    this.setStatus('active');
    this.endedUnder = activity?.notes[1];
    const isOver = this.endedUnder || (activity && activity.age >= Number(activity.notes[0]));
    if (activity) return this.setAge(isOver ? Math.max(activity.age, this.handle.length) : activity.age);
    if (!shared) return;
    const keys = [shared.key, ...this.sessions];
    for (const old of keys.splice(MAX_SESSIONS)) shared.set(old, null);
    shared.set(LIST_KEY, keys.join(' '));
    super.begin();
  }

  protected override adopt(activity: Activity): void {
    const { handle } = this;
    const [, endedUnder] = activity.notes;
    if (this.status === 'idle' || this.endedUnder) {
      // Another tab's write has crossed the end.
      if (!endedUnder && this.endedUnder) this.write();
    } else if (endedUnder) {
      this.endedUnder = endedUnder;
      if (handle.live) this.setAge(Math.max(activity.age, handle.length));
    } else if (handle.length - activity.age > handle.remaining) {
      this.setAge(activity.age);
    }
  }

  protected override onActivity(leastLeft: number): void {
    if (!this.handle.done) super.onActivity(leastLeft);
  }

  protected override write(): void {
    const { shared, sessions } = this;
    // The app has cleared the storage, and the session goes on.
    if (shared && !this.handle.done && !sessions.includes(shared.key))
      shared.set(LIST_KEY, [...sessions, shared.key].join(' '));
    super.write([`${this.handle.length}`, ...(this.endedUnder ? [this.endedUnder] : [])]);
  }

  protected override onIdle(settings: IdleSettings): void {
    const { sessions, endedUnder, shared } = this;
    const [newest = shared?.key] = sessions;
    // Signing out may have cleared the storage, and this session's entry with it.
    const hasEnded = endedUnder ? newest !== endedUnder : !sessions.includes(shared?.key ?? '');
    // Its call would end the new session.
    if (hasEnded && newest !== shared?.key) return;
    this.endedUnder ??= newest;
    this.write();
    super.onIdle(settings);
    // Again, in case that has cleared the storage.
    if (shared === this.shared) this.write();
  }

  protected override onUnmount(): void {
    super.onUnmount();
    this.scope.dispose();
  }

  private get sessions(): string[] {
    return this.shared?.get(LIST_KEY)?.split(' ') ?? [];
  }
}
