/**
 * Makes a link to a heading of the same page one step of the history, which Back undoes. Storybook follows such a link
 * itself, and the stories' frame would add a step of its own.
 */
export function followHeadingLinks(): void {
  if (window.parent === window) return;
  /** How far the page was scrolled when each address was left. */
  const scrolledAt = new Map<string, number>();

  const onClick = (event: MouseEvent): void => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || !(event.target instanceof Element) || !event.target.closest('.sbdocs a[href^="#"]')) return;
    event.preventDefault();
    scrolledAt.set(parent.location.href, scrollY);
  };
  const onHistoryStep = (): void => {
    const top = scrolledAt.get(parent.location.href);
    if (top === undefined) document.getElementById(parent.location.hash.slice(1))?.scrollIntoView();
    else scrollTo({ top });
  };

  addEventListener('click', onClick, { capture: true });
  parent.addEventListener('popstate', onHistoryStep);
  addEventListener('pagehide', () => parent.removeEventListener('popstate', onHistoryStep));
}
