import { expect } from 'vitest';
import { translatorOf } from '../../build/catalogues/read';
import { seeHeading } from '../support/desktop-steps';
import { test } from '../support/e2e';
import { drop, press, textOf } from '../support/playing';

const [de, ja, ru] = ['de', 'ja', 'ru'].map((language) => translatorOf(language).t);

const menusOf = ({ electron }) =>
  electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

/** The fonts that draw an element's own text, and whether each is the app's. */
async function fontsOf(page, selector) {
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
  return fonts.map(({ isCustomFont }) => isCustomFont);
}

test.skipIf(process.platform !== 'linux')(
  'the app follows the system, Settings changes it at once and for good, and --lang overrides both',
  async ({ launch }) => {
    const app = await launch({ env: { LANGUAGE: 'tlh:de_AT' } });
    await press(app.page, de('settings.title'));
    expect(await menusOf(app)).toContain(de('menu.file'));
    await press(app.page, '日本語');
    await seeHeading(app.page, ja('settings.title'));
    await expect.poll(() => menusOf(app)).toContain(ja('menu.file'));
    expect(await app.page.getAttribute('html', 'lang')).toBe('ja');
    for (const selector of ['.panel h2', '[lang=zh-CN]'])
      await expect.poll(() => fontsOf(app.page, selector)).toEqual([true]);

    const forced = await app.restart(['--lang', 'ru']);
    await press(forced.page, ru('settings.title'));
    expect(await menusOf(forced)).toContain(ru('menu.file'));
    expect((await forced.household()).settings).toMatchObject([{ name: 'language', value: 'ja' }]);
    await forced.page
      .getByRole('group', { name: ru('settings.language') })
      .getByRole('button', { name: ru('settings.language-system') })
      .click();
    await seeHeading(forced.page, de('settings.title'));
  },
);

test('a browser’s language sets the calendar’s week, and only that language is loaded', async ({
  launchInBrowser,
}) => {
  const args = ['--game', 'bubble-shooter', '--mode', 'daily'];
  const app = await launchInBrowser({ args, context: { locale: 'ja-JP' } });
  const week = ({ page }) => textOf(page, '.calendar-days');
  expect(await week(app)).toMatch(/^日 月 火/);
  const loaded = await app.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const languages = loaded.flatMap((url) => /\/(en|de|es|fr|it|pl|pt|ru|ja|zh)-/.exec(url)?.[1] ?? []);
  expect(new Set(languages)).toEqual(new Set(['ja']));

  const german = await app.restart([...args, '--lang', 'de']);
  expect(await week(german)).toMatch(/^M D M D F S S/);

  // The name of a built-in level, which an own level keeps as it is.
  await drop(german.page, 'mine', '# Heart\n0 0 1 1 2 2 3 3\n');
  expect(await textOf(german.page, '.level-name')).toBe('Heart');
});
