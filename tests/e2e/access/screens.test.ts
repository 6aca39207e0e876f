import axe from 'axe-core';
import { expect } from 'vitest';
import { test } from '../../support/e2e';
import { tourScreens, WELL_USED } from '../../support/screens';

/** Runs in the page: what is wrong with the screen by axe-core's rules, WCAG 2.2 AA among them. */
async function violations() {
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await window.axe.run({ rules: { 'target-size': { enabled: true } } });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** Runs in the page: the screens and cards that scroll, and the text that no scrolling would bring into view. */
function overflows() {
  for (const animation of document.getAnimations()) animation.finish();
  const all = (selector) => [...document.querySelectorAll(`:is(${selector}):not([inert] *)`)];
  const nameOf = (element) => `${element.className}: ${element.textContent.slice(0, 40)}`;
  const isCut = (element) => {
    const box = element.getBoundingClientRect();
    const frame = element.closest('.field, .game-card, .panel, #app').getBoundingClientRect();
    const isSideways = box.left < frame.left - 1 || box.right > frame.right + 1;
    return (
      isSideways || (element.closest('.field') && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1))
    );
  };
  return {
    scrolling: all('.page, .scrim, .viewer')
      .filter((e) => e.scrollHeight > e.clientHeight + 1)
      .map(nameOf),
    cut: all('button, input, p, h1, h2, dd, .hud > *')
      .filter((e) => !e.closest('.spoken, table') && isCut(e))
      .map(nameOf),
  };
}

/** Runs in the page: the controls that no walk with the arrows, or a D-pad, leads to from the main one. */
function outOfReach() {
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

test('axe-core finds no violation on any screen, and a D-pad reaches every control', async ({
  launchWithRealKeys,
}) => {
  const app = await launchWithRealKeys({ saved: WELL_USED });
  // Loaded before the tour stops the clock, it keeps timers that run.
  await app.page.evaluate(`{ const setTimeout = window.setTimeout.bind(window); ${axe.source} }`);
  await tourScreens(app, async (name) => {
    expect.soft(await app.page.evaluate(violations), name).toEqual([]);
    expect.soft(await app.page.evaluate(outOfReach), name).toEqual([]);
  });
});

test('every screen fits in 500 × 500', async ({ launchWithRealKeys }) => {
  const app = await launchWithRealKeys({ saved: WELL_USED });
  await app.resize(500, 500);
  await tourScreens(app, async (name) => {
    const { scrolling, cut } = await app.page.evaluate(overflows);
    // A notice takes its room from the screen, until it is dismissed.
    expect.soft(name === 'notice' ? cut : [...scrolling, ...cut], name).toEqual([]);
    expect.soft(await app.page.evaluate(outOfReach), name).toEqual([]);
  });
});

test('text at 200% is nowhere cut off, even in 500 × 500', async ({ launchWithRealKeys }) => {
  const settings = { version: 1, textSize: 200, highContrast: true };
  const app = await launchWithRealKeys({ saved: { ...WELL_USED, 'settings.json': settings } });
  await app.resize(500, 500);
  await tourScreens(app, async (name) => {
    expect.soft((await app.page.evaluate(overflows)).cut, name).toEqual([]);
    expect(await app.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
  });
});
