/** Runs in the page: all that is wrong with the layout of what is on top. */
export function layoutFaults() {
  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations === 1) animation.finish();
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter(
      (element) =>
        !element.closest('[inert], .spoken') && element.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (element: Element) => `"${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const scrolls = (element: Element) => getComputedStyle(element).overflowY === 'auto';

  /** The part of a box that the element's ancestors do not cut off. */
  function visiblePart(element: Element, box: DOMRect) {
    let { left, top, right, bottom } = box;
    for (let frame = element; frame; frame = frame.parentElement) {
      if (frame !== document.body && getComputedStyle(frame).overflow === 'visible') continue;
      const edges = frame.getBoundingClientRect();
      [left, top] = [Math.max(left, edges.left), Math.max(top, edges.top)];
      [right, bottom] = [Math.min(right, edges.right), Math.min(bottom, edges.bottom)];
    }
    return { left, top, right, bottom };
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  function isWhollySeen(element: Element) {
    const box = element.getBoundingClientRect();
    const seen = visiblePart(element, box);
    return seen.right - seen.left > box.width - 2 && seen.bottom - seen.top > box.height - 2;
  }

  /** The boxes of an element's own lines of text, less the room that the font keeps above and below them. */
  function linesOf(element: Element) {
    return [...element.childNodes].flatMap((node) => {
      if (node.nodeType !== Node.TEXT_NODE || !node.textContent.trim()) return [];
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()].map(
        ({ x, y, width, height }) => new DOMRect(x, y + height / 6, width, (2 * height) / 3),
      );
    });
  }

  // An open menu, or else a card, is meant to lie over the rest.
  const top = all('.page-menu-list').at(-1) ?? all('.card').at(-1);
  const parts = top ? [top, ...(top.matches('.card') ? all('.notices') : [])] : [document.body];
  const pieces = parts.flatMap((part) =>
    all('*', part).flatMap((element) =>
      (element.matches('button, input, .badge, .hud-alert, .coach, .hearts')
        ? [element.getBoundingClientRect()]
        : linesOf(element)
      ).map((box) => ({ element, box: visiblePart(element, box) })),
    ),
  );
  const faults = new Set<string>();

  // What slides under a row that sticks can be scrolled out from under it.
  const stickyOf = ({ element }) => element.closest('.answers, .primary');
  for (const [index, a] of pieces.entries()) {
    for (const b of pieces.slice(index + 1)) {
      const areApart = !a.element.contains(b.element) && !b.element.contains(a.element);
      const isRow = a.element.closest('.board') && b.element.closest('.board');
      if (areApart && !isRow && stickyOf(a) === stickyOf(b) && overlap(a.box, b.box))
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  }

  const [heading] = all('h1, h2', top ?? document);
  if (heading && !isWhollySeen(heading)) faults.add(`the heading ${nameOf(heading)} is hidden`);
  for (const control of [
    // The editor's first cell may lie below its tools.
    ...all('[data-main]:not(.board *)', top ?? document).slice(-1),
    ...all('.answers')
      .filter((row) => getComputedStyle(row).position === 'sticky')
      .flatMap((row) => all('button', row)),
    ...all('.page-menu-list'),
  ]) {
    if (!isWhollySeen(control)) faults.add(`${nameOf(control)} is not wholly in view`);
  }
  for (const element of all('*').filter(scrolls)) {
    if (element.scrollWidth > element.clientWidth + 1) faults.add(`${element.className} scrolls sideways`);
  }
  for (const element of all('button, input, p, h1, h2, dd, td, .hud > *')) {
    const box = element.getBoundingClientRect();
    const frame = element.closest('.hud, .game-card, .panel, body').getBoundingClientRect();
    const isPastSide = box.left < frame.left - 1 || box.right > frame.right + 1;
    const isPastEnd = element.closest('.hud') && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1);
    if (isPastSide || isPastEnd) faults.add(`${nameOf(element)} is cut off`);
  }

  // Between its two bars, Bubble Shooter's field is all board, launcher and next bubble.
  for (const canvas of all('.field[data-game=bubble-shooter] canvas')) {
    const { left, right, top: y, height } = canvas.getBoundingClientRect();
    const board = { left, right, top: y + (39 / 600) * height, bottom: y + (566 / 600) * height };
    for (const { element, box } of pieces) {
      if (element.closest('.hud') && !element.closest('.hurry, .countdown, button') && overlap(box, board))
        faults.add(`${nameOf(element)} covers the board`);
    }
  }
  return [...faults];
}

/** Runs in the page: the screens and cards that scroll. */
export function scrollingScreens() {
  return [...document.querySelectorAll(':is(.page, .scrim, .viewer):not([inert] *)')]
    .filter(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1)
    .map(({ className }) => className);
}

/** Runs in the page: the controls that no walk with the arrows, or a D-pad, leads to from the main one. */
export function outOfReach() {
  if (document.querySelector('.playing, .editor')) return [];
  const start = document.activeElement;
  const reached = new Set([start]);
  for (const from of reached) {
    for (const way of from.type === 'range' ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
      from.focus();
      from.dispatchEvent(
        new KeyboardEvent('keydown', {
          code: `Arrow${way}`,
          key: `Arrow${way}`,
          bubbles: true,
        }),
      );
      reached.add(document.activeElement);
    }
  }
  start.focus();
  const controls = [...document.querySelectorAll(':is(button:enabled, [type=range]):not([inert] *)')];
  return controls.filter((each) => !reached.has(each)).map((each) => each.ariaLabel ?? each.textContent);
}
