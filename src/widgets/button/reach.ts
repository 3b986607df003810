const MODALS = 'dialog[open], [aria-modal="true"]';

/** An element and all around it, through slots and shadow roots, the nearest first. */
function ancestry(element: Element | null | undefined): Element[] {
  const all = [];
  for (
    let node = element;
    node;
    node = node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host
  )
    all.push(node);
  return all;
}

function isOpenModal(element: Element): boolean {
  if (!element.matches(MODALS)) return false;
  if (element.getAttribute('aria-modal') !== 'true') return element.matches(':modal');
  const isShown = element.checkVisibility?.({ visibilityProperty: true }) ?? true;
  return isShown && !element.closest('[hidden], [inert], [aria-hidden="true"], dialog:not([open])');
}

/** Goes down through shadow roots, asking each. */
function innermost(
  root: DocumentOrShadowRoot,
  ask: (root: DocumentOrShadowRoot) => Element | null | undefined,
): Element | undefined {
  const found = ask(root) ?? undefined;
  const inner = found?.shadowRoot && found.shadowRoot !== root ? innermost(found.shadowRoot, ask) : undefined;
  return inner ?? found;
}

/** The modal dialog on top. One in a shadow root is found by the focus, or else by its backdrop, which covers the page. */
export function topModal(page: Document): Element | undefined {
  return (
    ancestry(innermost(page, (root) => root.activeElement)).find(isOpenModal) ??
    ancestry(innermost(page, (root) => root.elementFromPoint?.(0, 0))).find(isOpenModal) ??
    [...page.querySelectorAll(MODALS)].filter(isOpenModal).at(-1)
  );
}

/** Whether users cannot reach an element: it is inert, in a closed dialog, or behind a modal one, which sets no attribute. */
export function isOutOfReach(element: Element, modal: Element | undefined): boolean {
  const around = ancestry(element);
  const isClosed = (node: Element): boolean =>
    node.matches('[inert], dialog:not([open])') || (node.matches('[aria-modal="true"]') && !isOpenModal(node));
  return around.some(isClosed) || (!!modal && !around.includes(modal));
}
