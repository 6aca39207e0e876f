import axe from 'axe-core';
import { expect } from 'vitest';
import { test } from '../../support/e2e';
import { layoutFaults, scrollingScreens } from '../../support/layout';
import { tourScreens, WELL_USED } from '../../support/screens';

/** Runs in the page: what is wrong with the screen by axe-core's rules, WCAG 2.2 AA among them. */
async function violations() {
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await window.axe.run({ rules: { 'target-size': { enabled: true } } });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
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

test.for([
  { width: 500, height: 500, textSize: 100 },
  { width: 500, height: 500, textSize: 200 },
  { width: 800, height: 600, textSize: 100 },
])(
  'in $width × $height with text at $textSize%, nothing on any screen overlaps or is hidden',
  async ({ width, height, textSize }, { launchWithRealKeys }) => {
    const settings = { version: 1, textSize, highContrast: textSize > 100 };
    const app = await launchWithRealKeys({ saved: { ...WELL_USED, 'settings.json': settings } });
    await app.resize(width, height);
    await tourScreens(app, async (name) => {
      expect.soft(await app.page.evaluate(layoutFaults), name).toEqual([]);
      expect(await app.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(
        `${(16 * textSize) / 100}px`,
      );
      if (textSize > 100) return;
      // A notice takes its room from the screen, until it is dismissed.
      if (name !== 'notice') expect.soft(await app.page.evaluate(scrollingScreens), name).toEqual([]);
      expect.soft(await app.page.evaluate(outOfReach), name).toEqual([]);
    });
  },
);

test.for([
  { width: 375, height: 667, textSize: 100 },
  { width: 500, height: 500, textSize: 200 },
])(
  'in a browser of $width × $height with text at $textSize%, the same holds, and for its menus too',
  async ({ width, height, textSize }, { launchInBrowser }) => {
    const saved = { ...WELL_USED, 'settings.json': { version: 1, textSize } };
    const app = await launchInBrowser({ saved, context: { viewport: { width, height } } });
    const look = async (name: string) => {
      expect.soft(await app.page.evaluate(layoutFaults), name).toEqual([]);
    };
    await app.page.locator('.lobby').waitFor();
    for (const title of await app.page.locator('[aria-expanded]').all()) {
      await title.dispatchEvent('click');
      await look(await title.textContent());
    }
    await app.page.keyboard.press('Escape');
    await tourScreens({ ...app, pressReal: () => app.page.keyboard.press('ControlOrMeta+Shift+L') }, look);
  },
);
