export const BUTTONS = 12;
export const GLOBAL_COOLDOWN_MS = 1500;

export function Icon() {
  return (
    <svg viewBox="0 0 48 48" width="48" height="48" aria-hidden>
      <rect width="48" height="48" rx="8" fill="#4a44c8" />
      <path d="M27 6 12 27h10l-2 15 16-22H26z" fill="#ffd54a" />
    </svg>
  );
}

/** As the `'compact'` format writes it. */
export const label = (left) =>
  left <= 9900 ? (Math.ceil(left / 100) / 10).toFixed(1) : String(Math.ceil(left / 1000));

const OUTLINED = {
  color: '#fff',
  fontWeight: 700,
  paintOrder: 'stroke fill',
  WebkitTextStroke: '0.18em rgb(0 0 0 / 0.75)',
};
const COVER = { position: 'absolute', inset: 0 };

/** The baselines' markup, dressed as tickloom's is by default. `shapeAt` gives the shape's style for a progress. */
export const LOOKS = {
  tiles: {
    root: { position: 'relative', width: 48, height: 48 },
    shape: { ...COVER, borderRadius: 8 },
    shapeAt: (progress) => ({ background: `conic-gradient(transparent ${progress}turn, rgb(8 10 22 / 0.68) 0)` }),
    text: { ...COVER, ...OUTLINED, display: 'grid', placeContent: 'center', fontSize: 17.28 },
    icon: <Icon />,
  },
  bars: {
    root: {
      position: 'relative',
      width: 200,
      height: 21,
      overflow: 'hidden',
      borderRadius: 8,
      background: '#00000029',
    },
    shape: { ...COVER, background: '#4f46e5', transformOrigin: 'left' },
    shapeAt: (progress) => ({ transform: `scaleX(${1 - progress})` }),
    text: { ...COVER, ...OUTLINED, padding: '4px 8px' },
  },
};
