/** A way to move the focus, or to steer. */
export type Direction = 'left' | 'right' | 'up' | 'down';

const FOCUSABLE = ':is(button,input,textarea,[tabindex]):not(:disabled, [tabindex="-1"], [inert] *)';

/** What says where the player has arrived. A card is entered by its name, and a result is announced. */
const INTRODUCTION =
  'h1, .panel-head h2, .panel-body > p, .welcome .lesson p, .free-seat, .earned-goals, .challenge :is(h2, .twist), .card:not(.result-card) :is(.lead, .figures, .lesson p)';

/** How much more a step sideways counts than one in the wanted direction. */
const SIDEWAYS_COST = 4;

const SCROLL_STEP_PX = 80;

const DIRECTIONS: Record<Direction, [x: number, y: number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The controls inside an element that can take the focus now. */
function focusables(within: ParentNode): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.checkVisibility());
}

/** Whether an element takes typed text. */
export function isTextField(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text')
  );
}

/** The focused control, if the focus is on one. */
export function focusedControl(): HTMLElement | undefined {
  const active = document.activeElement;
  return active instanceof HTMLElement && active.matches(FOCUSABLE) ? active : undefined;
}

/** The main control of the topmost card, dialog or screen. */
export function mainControl(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('[data-main]:not([inert] *)')].at(-1);
}

/** Has a screen reader read these with a control, this once. Orca says nothing else of a new screen or dialog. */
function introduce(control: HTMLElement, parts: Element[]): void {
  control.ariaDescribedByElements = parts;
  control.addEventListener('blur', () => (control.ariaDescribedByElements = null), { once: true });
}

/** Focuses the main control of what has just come up, with its heading in view and spoken. */
export function focusMainControl(): void {
  const control = mainControl();
  const frame = control?.closest('.card, .panel, .layer');
  if (!control || !frame) return;
  introduce(control, [...frame.querySelectorAll(INTRODUCTION)]);
  control.focus();
  // With the heading as low as it can be, what stands above it is in view too.
  frame.querySelector('h1, h2')?.scrollIntoView({ block: 'end' });
}

/** For `mousedown`: a click on another button leaves the focus on the main one, which Space then still presses. */
export function keepMainFocused(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('button'))) return;
  event.preventDefault();
  mainControl()?.focus({ preventScroll: true });
}

/** Whether an element is part of a browser's in-page menu bar. */
export function isInMenuBar(target: unknown): boolean {
  return target instanceof Element && target.closest('.page-menu') !== null;
}

function gap(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startB - endA, startA - endB);
}

/** How far it is from one box to another in a direction; infinite if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const dx = to.x + to.width / 2 - (from.x + from.width / 2);
  const dy = to.y + to.height / 2 - (from.y + from.height / 2);
  const longer = x === 0 ? Math.max(from.height, to.height) : Math.max(from.width, to.width);
  if (dx * x + dy * y < longer / 2) return Infinity;
  const gapX = gap(from.left, from.right, to.left, to.right);
  const gapY = gap(from.top, from.bottom, to.top, to.bottom);
  const tieBreak = Math.hypot(dx, dy) / 100;
  return (x === 0 ? gapY + SIDEWAYS_COST * gapX : gapX + SIDEWAYS_COST * gapY) + tieBreak;
}

function slide(slider: HTMLInputElement, steps: number): void {
  slider.stepUp(steps);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Scrolls whatever part of a control's screen or dialog is too tall for its place. */
function scrollAround(control: HTMLElement, steps: number): void {
  const parts = [...(control.closest('.layer')?.querySelectorAll('*') ?? [])];
  const scrolls = (part: Element): boolean =>
    part.scrollHeight > part.clientHeight && getComputedStyle(part).overflowY === 'auto';
  parts.findLast(scrolls)?.scrollBy(0, steps * SCROLL_STEP_PX);
}

/** The nearest control in a direction. Text fields would keep the keys, and regions are stops only for Tab. */
function neighbour(from: HTMLElement, direction: [number, number]): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const ahead = focusables(from.closest('#app') ?? document)
    .filter((control) => !isTextField(control) && !control.matches('[role=document], [role=region]'))
    .map((control) => ({ control, far: distance(origin, control.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far);
  // What has scrolled out of a region comes before whatever stands beside it, and so does a header's other end.
  const region = from.closest('[role=region], header');
  return (ahead.find(({ control }) => region?.contains(control)) ?? ahead[0])?.control;
}

/** Moves the focus to the nearest control in a direction, or else scrolls. Left and right slide a slider. */
export function moveFocus(way: Direction): void {
  const direction = DIRECTIONS[way];
  const [x, y] = direction;
  const from = focusedControl();
  if (!from) {
    mainControl()?.focus();
  } else if (x !== 0 && from instanceof HTMLInputElement && from.type === 'range') {
    slide(from, x);
  } else {
    const next = neighbour(from, direction);
    if (next) next.focus();
    else scrollAround(from, y);
  }
}

/** Makes Tab go round a card or a dialog, its notices and the in-page menu bar, instead of leaving the page. */
export function wrapTab(event: KeyboardEvent): void {
  const controls = document.querySelector('[role=dialog]') ? focusables(document) : [];
  if (event.shiftKey) controls.reverse();
  const from = focusedControl();
  if (controls.length === 0 || (from && from !== controls.at(-1))) return;
  event.preventDefault();
  controls[0]?.focus();
}

/** Presses the focused control, or else the main one. */
export function activate(): void {
  (focusedControl() ?? mainControl())?.click();
}
