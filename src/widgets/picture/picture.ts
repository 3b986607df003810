import type { Span } from '../../core/inner.js';

/** All that a widget shows at one moment. The first is rendered by React, and later ones are written directly. */
export interface Picture {
  /** Attributes of the root. Undefined leaves one out. */
  attributes?: Record<string, string | undefined>;
  /** For `--tickloom-progress`, already rounded to what can be seen. */
  progress?: number;
  /** The `stroke-dashoffset` of a ring's arc. */
  arc?: number;
  /** How many parts the marks divide it into. */
  periods?: number | undefined;
  /** The root's own text. */
  text?: string;
  /** The text of children, by their `data-part`. */
  parts?: Record<string, string>;
  /** The font size at which a tile's time is as wide as the tile. */
  fit?: number | undefined;
  /** The drawn source's time until any of this changes. */
  changesIn: number;
  /** The source whose time that is, if not the widget's own. */
  drawn?: Span | undefined;
}

/** A widget's box in device pixels. */
export interface Size {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** In CSS pixels, with its padding. */
  outerWidth: number;
  /** Set while the box is far out of view. */
  isUnseen?: boolean;
}

export function flag(on: boolean): string | undefined {
  return on ? '' : undefined;
}
