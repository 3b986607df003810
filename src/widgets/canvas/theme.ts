/** The theme's variables, as values that a canvas can use. */
export interface Theme {
  readonly accent: string;
  readonly paused: string;
  readonly track: string;
  readonly surface: string;
  readonly shade: string;
  /** The colour of text on a sweep. */
  readonly tileText: string;
  /** The colour of other text. */
  readonly pageText: string;
  readonly fontFamily: string;
  /** In hundredths of a ring's size. */
  readonly ringWidth: number;
  /** In pixels or per cent, as CSS computes it, or empty where the theme has none. */
  readonly radius: string;
  readonly barHeight: string;
  readonly isForced: boolean;
  /** Those of the items' colours that depend on the page, resolved. */
  readonly colors: Map<string, string>;
}

/** For a canvas that is in no page. */
const PLAIN = {
  accent: '#4f49cc',
  paused: '#838899',
  track: '#00000029',
  surface: '#4c46cc',
  shade: '#080a16ad',
  tileText: '#fff',
  pageText: '#000',
  fontFamily: 'sans-serif',
  ringWidth: 9,
  radius: '',
  barHeight: '',
  isForced: false,
};

type Compute = (property: string, value: string, computedProperty?: string) => string;

/** Has the browser work out values such as `var(--accent)`, on a child that the canvas has for that long. */
function withProbe<Result>(canvas: Element, read: (compute: Compute) => Result): Result {
  const probe = canvas.appendChild(canvas.ownerDocument.createElement('span'));
  const computed = canvas.ownerDocument.defaultView!.getComputedStyle(probe);
  const result = read((property, value, computedProperty = property) => {
    probe.style.cssText = `transition: none !important; forced-color-adjust: none; ${property}: ${value} !important`;
    return computed.getPropertyValue(computedProperty);
  });
  probe.remove();
  return result;
}

function pageCanvasOf(canvas: HTMLCanvasElement | OffscreenCanvas): HTMLCanvasElement | undefined {
  return 'ownerDocument' in canvas && canvas.isConnected && canvas.ownerDocument.defaultView ? canvas : undefined;
}

/** The defaults are those of the stylesheet, which a canvas does not need. */
export function readTheme(canvas: HTMLCanvasElement | OffscreenCanvas): Theme {
  const element = pageCanvasOf(canvas);
  if (!element) return { ...PLAIN, colors: new Map() };
  const isForced = !!element.ownerDocument.defaultView!.matchMedia?.('(forced-colors: active)').matches;
  return withProbe(element, (compute) => {
    const color = (value: string, forced: string): string => compute('color', isForced ? forced : value);
    const length = (name: string): string =>
      compute('text-indent', `var(--tickloom-${name}, -1px)`).replace('-1px', '');
    const surface = `var(--tickloom-surface, ${PLAIN.surface})`;
    // Of a gradient, the first colour.
    const surfaceColor =
      /\b(rgba?|color|(ok)?l(ab|ch))\(.*?\)/.exec(compute('background', surface, 'background-image'))?.[0] ??
      compute('background', surface, 'background-color');
    return {
      accent: color('var(--tickloom-accent, color-mix(in srgb, #635bff 80%, CanvasText))', 'Highlight'),
      paused: color(`var(--tickloom-paused, ${PLAIN.paused})`, 'GrayText'),
      track: color(
        'var(--tickloom-track, color-mix(in srgb, currentColor 16%, transparent))',
        'color-mix(in srgb, GrayText 30%, Canvas)',
      ),
      surface: color(surfaceColor, 'Highlight'),
      shade: color(`var(--tickloom-shade, ${PLAIN.shade})`, PLAIN.shade),
      tileText: color(`var(--tickloom-text, ${PLAIN.tileText})`, PLAIN.tileText),
      pageText: color('inherit', 'CanvasText'),
      fontFamily: compute('font-family', 'inherit'),
      ringWidth: parseFloat(compute('stroke-width', `var(--tickloom-ring-width, ${PLAIN.ringWidth})`)) || 0,
      radius: length('radius'),
      barHeight: length('bar-height'),
      isForced,
      colors: new Map(),
    };
  });
}

/** An item's colour, as a canvas takes it. */
export function resolveColor(canvas: HTMLCanvasElement | OffscreenCanvas, theme: Theme, color: string): string {
  const element = /var\(|light-dark\(|currentcolor/i.test(color) && pageCanvasOf(canvas);
  if (!element) return color;
  if (!theme.colors.has(color))
    theme.colors.set(
      color,
      withProbe(element, (compute) => compute('color', color)),
    );
  return theme.colors.get(color)!;
}

/** Whether what was drawn in the `last` theme still looks right in the `next`. */
export function isSameTheme(canvas: HTMLCanvasElement, last: Theme, next: Theme): boolean {
  return (
    (Object.keys(last) as (keyof Theme)[]).every((key) => key === 'colors' || last[key] === next[key]) &&
    [...last.colors].every(([color, resolved]) => resolveColor(canvas, next, color) === resolved)
  );
}
