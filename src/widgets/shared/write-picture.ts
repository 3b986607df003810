import type { Picture } from './picture.js';

export const PROGRESS_VARIABLE = '--tickloom-progress';

function writeText(target: Element | null, text: string): void {
  // Changing a text node's data is cheaper for the browser than replacing the node.
  if (target?.firstChild) target.firstChild.nodeValue = text;
  else if (target) target.textContent = text;
}

/** Writes to the DOM what differs between two pictures. With no earlier picture, writes all. */
export function writePicture(root: HTMLElement, next: Picture, last: Picture | undefined): void {
  const { attributes, progress, text, parts } = next;
  for (const name in attributes) {
    const value = attributes[name];
    if (last && value === last.attributes?.[name]) continue;
    if (value === undefined) root.removeAttribute(name);
    else root.setAttribute(name, value);
  }
  if (progress !== undefined && progress !== last?.progress)
    root.style.setProperty(PROGRESS_VARIABLE, String(progress));
  if (text !== undefined && text !== last?.text) writeText(root, text);
  for (const part in parts) {
    if (parts[part] !== last?.parts?.[part])
      writeText(root.querySelector(`:scope > [data-part="${part}"]`), parts[part]!);
  }
}
