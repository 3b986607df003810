import { KeyRecord, type Member } from './key-record.js';
import type { StorageChoice } from './storage-slot.js';

/** The records in use, by key. A key has several if it is used in several storages. */
const records = /* @__PURE__ */ new Map<string, Set<KeyRecord>>();
let stopListening: (() => void) | undefined;

function forEachRecord(action: (record: KeyRecord) => void): void {
  for (const sameKey of [...records.values()]) sameKey.forEach(action);
}

function setPageActive(active: boolean): void {
  forEachRecord((record) => {
    // Not every browser keeps storage events for a page that is not active.
    if (active) record.pull();
    else record.saveProgress();
    record.setPageActive(active);
  });
}

function onStorage({ key }: Partial<StorageEvent>): void {
  // The event's own value may be stale by now, so it only says where to look. `clear()` gives no key.
  if (key == null) forEachRecord((record) => record.pull());
  else records.get(key)?.forEach((record) => record.pull());
}

function onVisibilityChange(): void {
  forEachRecord((record) => {
    // A hidden page may be discarded with no further event.
    if (document.hidden) record.saveProgress();
    else record.pull();
    record.review();
  });
}

/** One set of listeners serves all keys, since a browser takes linear time to add or remove each. */
function listenToPage(): () => void {
  const page = globalThis.document?.defaultView;
  const deactivate = (): void => setPageActive(false);
  const activate = (): void => setPageActive(true);
  const listeners: [EventTarget | null | undefined, string, (event: Event) => void][] = [
    [page, 'storage', onStorage],
    [page, 'visibilitychange', onVisibilityChange],
    [page, 'pagehide', deactivate],
    [page, 'pageshow', activate],
    [page?.document, 'freeze', deactivate],
    [page?.document, 'resume', activate],
  ];
  for (const [target, type, listener] of listeners) target?.addEventListener(type, listener);
  return () => listeners.forEach(([target, type, listener]) => target?.removeEventListener(type, listener));
}

function dropIfUnused(record: KeyRecord): void {
  const sameKey = records.get(record.key);
  if (record.inUse || !sameKey?.delete(record)) return;
  if (sameKey.size === 0) records.delete(record.key);
  if (records.size > 0) return;
  stopListening?.();
  stopListening = undefined;
}

function onWritten(written: KeyRecord): void {
  // Two storage objects, such as inline ones, may stand for the same place.
  for (const record of records.get(written.key) ?? []) if (record !== written) record.pull();
  dropIfUnused(written);
}

/** Gives this tab's record of a key. Add a member to it, and `leave` it in the end. */
export function recordOf(storage: StorageChoice, key: string): KeyRecord {
  const sameKey = records.get(key) ?? new Set();
  const record = [...sameKey].find((each) => each.storage === storage) ?? new KeyRecord(storage, key, onWritten);
  records.set(key, sameKey.add(record));
  stopListening ??= listenToPage();
  return record;
}

export function leave(record: KeyRecord, member: Member): void {
  record.members.delete(member);
  record.review();
  dropIfUnused(record);
}
