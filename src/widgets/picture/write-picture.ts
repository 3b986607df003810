import type { CSSProperties } from 'react';
import { writeFit } from '../text/fit.js';
import type { Picture } from './picture.js';

const PROGRESS_VARIABLE = '--tickloom-progress';
const TEXT_NODE = 3;

export function progressStyle({ progress }: Picture): CSSProperties {
  return progress === undefined ? {} : ({ [PROGRESS_VARIABLE]: progress } as CSSProperties);
}

function writeText(target: Element, text: string): void {
  const node = target.firstChild;
  // Changing a text node's data is cheaper than replacing the node. But a page translator may have wrapped or split it.
  if (node?.nodeType === TEXT_NODE && !node.nextSibling) node.nodeValue = text;
  else target.textContent = text;
}

function writePart(root: HTMLElement, name: string, text: string): void {
  const part = root.querySelector(`:scope > [data-part="${name}"]`)!;
  if (!part.hasAttribute('data-text')) return writeText(part, text);
  part.setAttribute('data-text', text);
  part.toggleAttribute('data-_filled', text !== '');
  writeText(part.querySelector('span') ?? part, text);
}

/**
 * Writes to the DOM what differs between two pictures. With no earlier picture, writes all. Progress goes on the shape
 * alone, where there is one: restyling a root costs about five times as much.
 */
export function writePicture(
  root: HTMLElement,
  shape: HTMLElement | null,
  next: Picture,
  last: Picture | undefined,
): void {
  const { attributes, progress, arc, periods, text, parts, fit } = next;
  for (const name in attributes) {
    const value = attributes[name];
    if (last && value === last.attributes?.[name]) continue;
    if (value === undefined) root.removeAttribute(name);
    else root.setAttribute(name, value);
  }
  if (progress !== last?.progress) (shape ?? root).style.setProperty(PROGRESS_VARIABLE, String(progress));
  if (arc !== last?.arc) root.firstElementChild!.lastElementChild!.setAttribute('stroke-dashoffset', String(arc));
  if (periods && periods !== last?.periods) {
    root.querySelector<HTMLElement>(':scope > [data-part="marks"]')?.style.setProperty('--_periods', String(periods));
  }
  if (text !== undefined && text !== last?.text) writeText(root, text);
  if (fit !== last?.fit) writeFit(root, fit);
  for (const part in parts) {
    if (parts[part] !== last?.parts?.[part]) writePart(root, part, parts[part]!);
  }
}
