/**
 * @typedef {object} Row A line of a table. Cells that do not apply are left out.
 * @property {string} [title]
 * @property {string} [ours]
 * @property {string} [beside]
 * @property {string} [theirs]
 * @property {string} [ratio]
 * @property {string} [target]
 * @property {boolean} [met]
 */

export const OURS = 'tickloom';

/** @type {(value: number, unit?: string) => string} */
export function figure(value, unit = '') {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString('en-US', digits)} ${unit}`.trim();
}

/**
 * A line for each peer. A ratio above 1 is in our favour, and a target is judged on the best of the peers that it names.
 * @type {(title: string, figures: Record<string, number>, options: {
 *   unit: string, higherIsBetter?: boolean, targets?: { times: number, peers: string[] }[] }) => Row[]}
 */
export function besidePeers(title, { [OURS]: ours, ...peers }, { unit, higherIsBetter = false, targets = [] }) {
  const ratioTo = (peer) => (higherIsBetter ? ours / peers[peer] : peers[peer] / ours);
  const rows = Object.keys(peers).map((peer) => ({
    beside: peer,
    theirs: figure(peers[peer], unit),
    ratio: ours === undefined ? undefined : `${figure(ratioTo(peer))}×`,
  }));
  for (const { times, peers: named } of targets) {
    if (ours === undefined || !named.every((peer) => peer in peers)) continue;
    const best = named.reduce((first, second) => (ratioTo(second) < ratioTo(first) ? second : first));
    const row = rows.find(({ beside }) => beside === best);
    row.target = named.length > 1 ? `${times}× the best of ${named.length}` : `${times}×`;
    row.met = ratioTo(best) >= times;
  }
  return [{ title, ours: ours === undefined ? undefined : figure(ours, unit), ...rows[0] }, ...rows.slice(1)];
}

/**
 * Our figure against a ceiling, with any peers shown beside it.
 * @type {(title: string, figures: Record<string, number>, options: {
 *   unit?: string, limit: number, target?: string }) => Row[]}
 */
export function underLimit(title, figures, { unit, limit, target = `${figure(limit, unit)} at most` }) {
  const { [OURS]: ours, ...peers } = figures;
  const peerRows = Object.entries(peers).map(([beside, value]) => ({ beside, theirs: figure(value, unit) }));
  const verdict = ours === undefined ? {} : { ours: figure(ours, unit), target, met: ours <= limit };
  return [{ title, ...verdict }, ...peerRows];
}

/**
 * Each of our figures against the one before it.
 * @type {(title: string, figures: Record<string, number>, options: { unit: string, limit: number }) => Row[]}
 */
export function growth(title, figures, { unit, limit }) {
  const steps = Object.entries(figures);
  return steps.slice(1).map(([name, value], index) => {
    const [beside, before] = steps[index];
    return {
      title: `${title}: ${name}`,
      ours: figure(value, unit),
      beside,
      theirs: figure(before, unit),
      ratio: `${figure(value / before)}× the cost`,
      target: `${limit}× at most`,
      met: value / before <= limit,
    };
  });
}
