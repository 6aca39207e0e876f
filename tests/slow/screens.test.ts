import { expect } from 'vitest';
import { LANGUAGES } from '#shared/text/languages';
import { test } from '../support/e2e';
import { layoutFaults } from '../support/layout';
import { expectScreensToFit, tourScreens, WELL_USED } from '../support/screens';

test.for([
  { width: 500, height: 500, textSize: 200 },
  { width: 800, height: 600, textSize: 100 },
])(
  'in $width × $height with text at $textSize%, nothing on any screen overlaps or is hidden',
  (window, { launchWithRealKeys }) => expectScreensToFit(launchWithRealKeys, window),
);

// No one language is the longest on every screen.
const TRANSLATIONS = LANGUAGES.filter((language) => language !== 'en');

test.for(TRANSLATIONS.flatMap((language) => [100, 200].map((textSize) => ({ language, textSize }))))(
  'in $language, in 500 × 500 with text at $textSize%, the same holds',
  (choices, { launchWithRealKeys }) =>
    expectScreensToFit(launchWithRealKeys, { width: 500, height: 500, ...choices }),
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
