import { expect, test } from 'vitest';
import { nameText, typedName } from '#shared/saved/player-name';
import { openLanguage } from '../../../renderer/state/language';
import { createNotices } from '../../../renderer/state/notices';

async function open(wishes) {
  const fonts = [];
  return { fonts, ...(await openLanguage(wishes, async (language) => () => fonts.push(language))) };
}

test('a notice that is on the screen changes with the language', async () => {
  const { text, choose, whenShown } = await open({ system: ['en-US'] });
  const notices = createNotices(text.t);
  notices.notify({ id: 'menu.file' });
  expect(notices.shown.value).toEqual(['File']);
  choose('de');
  await whenShown();
  expect(notices.shown.value).toEqual(['Datei']);
});

test('of quick changes only the last is shown, and a forced language stays', async () => {
  const { text, fonts, choose, force, whenShown } = await open({ system: ['de'] });
  await whenShown();
  choose('ja');
  force('ru');
  choose('fr');
  await whenShown();
  expect([text.language, fonts]).toEqual(['ru', ['de', 'ru']]);
});

test('a player with no name is called so in each language, and saved alike in all', async () => {
  const { t } = (await open({ system: ['de'] })).text;
  expect(['Player', 'Player 2'].map((name) => nameText(t, name))).toEqual(['Spieler', 'Player 2']);
  expect(['Spieler ', 'Spielerin'].map((text) => typedName(t, text))).toEqual(['Player', 'Spielerin']);
});
