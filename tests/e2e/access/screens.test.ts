import axe from 'axe-core';
import { expect } from 'vitest';
import { test } from '../../support/e2e';
import { outOfReach } from '../../support/layout';
import { expectScreensToFit, tourScreens, WELL_USED } from '../../support/screens';

/** Runs in the page: what is wrong with the screen by axe-core's rules, WCAG 2.2 AA among them. */
async function violations() {
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await window.axe.run({ rules: { 'target-size': { enabled: true } } });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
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

test('in 500 × 500, nothing on any screen overlaps or is hidden', ({ launchWithRealKeys }) =>
  expectScreensToFit(launchWithRealKeys, { width: 500, height: 500, textSize: 100 }));
