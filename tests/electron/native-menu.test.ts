import { Menu } from 'electron';
import { expect, test, vi } from 'vitest';
import { FIRST_MENU_STATE, itemsOf, menuBar } from '#shared/host/menu';
import { installMenu } from '../../electron/native-menu';
import { t } from '../support/text';

vi.mock('electron', () => ({
  Menu: {
    buildFromTemplate: vi.fn(() => ({ items: [], getMenuItemById: () => null })),
    setApplicationMenu: vi.fn(),
  },
}));

const namesIn = (entries) =>
  entries.flatMap((entry) => (entry.submenu ? namesIn(entry.submenu) : (entry.label ?? [])));

test('macOS has every item once, with About and Quit under the app’s name, and Close for ⌘W', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValueOnce('darwin');
  installMenu(t, () => undefined);
  const [[template]] = Menu.buildFromTemplate.mock.calls;
  expect(template.map((menu) => menu.label)).toEqual([
    'Popcade',
    'File',
    'Edit',
    'Game',
    'Players',
    'View',
    'Window',
    'Help',
  ]);
  const appMenu = namesIn(template[0].submenu);
  expect([appMenu[0], appMenu.at(-1)]).toEqual(['About Popcade', 'Quit Popcade']);
  expect(namesIn(template[1].submenu).at(-1)).toBe('Close Window');

  const renamed = { Quit: 'Quit Popcade' };
  const wanted = itemsOf(menuBar(FIRST_MENU_STATE)).map(({ label }) => renamed[t(label)] ?? t(label));
  expect(
    namesIn(template)
      .filter((name) => wanted.includes(name))
      .sort(),
  ).toEqual(wanted.sort());
});

test('the menu is built again only for new names, and an ampersand in one stays text', () => {
  Menu.buildFromTemplate.mockClear();
  const update = installMenu(t, () => undefined);
  for (const isPlaying of [true, false])
    update({ ...FIRST_MENU_STATE, players: [{ id: 'a', name: 'Tom & Zoë', isPlaying }] });
  expect(Menu.buildFromTemplate).toHaveBeenCalledTimes(2);
  expect(namesIn(Menu.buildFromTemplate.mock.lastCall[0])).toContain('Tom && Zoë');
});

test.each(['linux', 'darwin'])(
  'on %s a guarded run leaves only a hint of the menu, until it is paused',
  (platform) => {
    const onPlatform = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    const update = installMenu(t, () => undefined);
    const namesAfter = (isGuarded) => (
      update({ isGuarded }),
      namesIn(Menu.buildFromTemplate.mock.lastCall[0])
    );
    expect(namesAfter(true)).toEqual(['Hold Esc to pause and bring the menu back']);
    expect(namesAfter(false)).toContain('Lobby');
    onPlatform.mockRestore();
  },
);
