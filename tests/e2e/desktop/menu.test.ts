import { expect } from 'vitest';
import { GAMES } from '#shared/catalog';
import { button, press } from '../../../build/drive/playing';
import { seeHeading, seeTimePass, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';
import { t } from '../../support/text';

function nativeItem({ electron }: ElectronApp, id: string) {
  return electron.evaluate(({ Menu }, id) => {
    const { visible, enabled, checked } = Menu.getApplicationMenu().getMenuItemById(id);
    return { visible, enabled, checked };
  }, id);
}

test('Ctrl+1, 2 and 3 pick the games, and Ctrl+Q quits', async ({ launchWithRealKeys }) => {
  const app = await launchWithRealKeys();
  await seeHeading(app.page, 'Popcade');
  for (const [index, { title }] of GAMES.entries()) {
    await app.pressReal(`ctrl+${index + 1}`);
    await app.page.getByRole('heading', { name: t(title), level: 1 }).waitFor();
  }
  await app.pressReal('ctrl+q');
  expect(await app.ended).toBe(0);
});

test('the menu pauses, resumes and mutes, opens every dialog, and follows the page', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'balloon-pop'] });
  expect(await nativeItem(app, 'restart')).toMatchObject({ enabled: false });
  await startPlaying(app.page);
  await app.menu('Pause');
  await seeHeading(app.page, 'Paused');
  await app.menu('Resume');
  await seeTimePass(app.page);
  await expect.poll(() => nativeItem(app, 'restart')).toMatchObject({ enabled: true });

  await app.menu('Mute');
  await expect
    .poll(() => app.saved('settings.json'))
    .toMatchObject({ settings: [{ name: 'muted', value: true }] });
  await expect.poll(() => nativeItem(app, 'toggle-mute')).toMatchObject({ checked: true });
  for (const name of ['Highscores', 'Settings', 'How to Play', 'About Popcade']) {
    await app.menu(name);
    await app.page.getByRole('dialog', { name }).waitFor();
  }
  await app.menu('Lobby');
  await seeHeading(app.page, 'Popcade');
});

test('the hidden item answers its accelerator, and then shows until the app quits', async ({
  launchWithRealKeys,
}) => {
  const app = await launchWithRealKeys({ args: ['--game', 'chain-reaction'] });
  await button(app.page, 'Play').waitFor();
  expect(await nativeItem(app, 'jump-to-level')).toMatchObject({ visible: false });

  await app.pressReal('ctrl+shift+l');
  const levels = app.page
    .getByRole('dialog', { name: 'Jump to Level' })
    .getByRole('button', { name: /level \d+$/ });
  await levels.first().waitFor();
  expect(await levels.first().getAttribute('aria-label')).toBe('Chain Reaction Classic level 1');
  expect(await nativeItem(app, 'jump-to-level')).toMatchObject({ visible: true });

  await press(app.page, 'Chain Reaction Classic level 12');
  await startPlaying(app.page);
  for (const text of ['Level 12 of 12', '60 balls', 'Practice'])
    await app.page.getByText(text, { exact: true }).waitFor();
  expect(await nativeItem(await app.restart(), 'jump-to-level')).toMatchObject({ visible: false });
});
