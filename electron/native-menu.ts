import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Status } from '#shared/host/host';
import {
  FIRST_MENU_STATE,
  itemsOf,
  menuBar,
  SECRET_ITEM,
  withoutItems,
  type MenuEntry,
  type MenuItem,
} from '#shared/host/menu';
import type { Translate } from '#shared/text/translator';

type Template = MenuItemConstructorOptions;

function templateOf(entry: MenuEntry, t: Translate, pick: (item: MenuItem) => void): Template {
  if (entry.kind === 'separator') return { type: 'separator' };
  const named = { id: entry.id, label: t(entry.label) };
  if (entry.kind === 'menu')
    return { ...named, submenu: entry.entries.map((inner) => templateOf(inner, t, pick)) };
  const type = entry.checked === undefined ? 'normal' : 'checkbox';
  return { ...named, type, accelerator: entry.accelerator, click: () => pick(entry) };
}

/** macOS keeps About and Quit under the app's name, and needs an Edit menu for copy and paste to work. */
function macTemplate(t: Translate, toTemplate: (entry: MenuEntry) => Template): Template[] {
  const menus = menuBar(FIRST_MENU_STATE);
  const item = (id: string): Template[] =>
    itemsOf(menus)
      .filter((each) => each.id === id)
      .map(toTemplate);
  const [file = {}, game = {}, view = {}, help = {}] = withoutItems(
    menus,
    ({ id }) => id === 'quit' || id === 'about',
  ).map(toTemplate);
  const appMenu: Template[] = [
    ...item('about'),
    { type: 'separator' },
    { role: 'services' },
    { type: 'separator' },
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    { type: 'separator' },
    { role: 'quit' },
  ];
  return [
    { label: t('app.name'), submenu: appMenu },
    file,
    { role: 'editMenu' },
    game,
    { ...view, submenu: [...item('actual-size'), { role: 'togglefullscreen' }] },
    { role: 'windowMenu' },
    { ...help, role: 'help' },
  ];
}

/** Installs the native menu, and returns the function that keeps it in step with the page. */
export function installMenu(
  t: Translate,
  perform: (action: MenuItem['action']) => void,
): (status: Status) => void {
  let state = FIRST_MENU_STATE;

  function pick(item: MenuItem): void {
    if (item.id === SECRET_ITEM) state = { ...state, secretFound: true };
    refresh();
    perform(item.action);
  }

  /** Changes the items in place: a new menu would close the one that is open. */
  function refresh(): void {
    for (const { id, enabled = true, visible = true, checked = false } of itemsOf(menuBar(state))) {
      const native = menu.getMenuItemById(id);
      if (native) Object.assign(native, { enabled, visible, checked });
    }
  }

  const toTemplate = (entry: MenuEntry): Template => templateOf(entry, t, pick);
  const menu = Menu.buildFromTemplate(
    process.platform === 'darwin' ? macTemplate(t, toTemplate) : menuBar(state).map(toTemplate),
  );
  refresh();
  Menu.setApplicationMenu(menu);
  return (status) => {
    state = { ...status, secretFound: state.secretFound };
    refresh();
  };
}
