import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Status } from '#shared/host';
import {
  FIRST_MENU_STATE,
  isSecret,
  itemsOf,
  menuBar,
  withoutItems,
  type MenuEntry,
  type MenuItem,
} from '#shared/menu';

type Template = MenuItemConstructorOptions;

function templateOf(entry: MenuEntry, pick: (item: MenuItem) => void): Template {
  if (entry.kind === 'separator') return { type: 'separator' };
  const { label } = entry;
  if (entry.kind === 'menu') return { label, submenu: entry.entries.map((inner) => templateOf(inner, pick)) };
  const type = entry.checked === undefined ? 'normal' : 'checkbox';
  return { id: label, label, type, accelerator: entry.accelerator, click: () => pick(entry) };
}

/** macOS keeps About and Quit under the app's name, and needs an Edit menu for copy and paste to work. */
function macTemplate(pick: (item: MenuItem) => void): Template[] {
  const menus = menuBar(FIRST_MENU_STATE);
  const about = itemsOf(menus).filter(({ action }) => typeof action === 'object' && action.type === 'about');
  const isMoved = (item: MenuItem): boolean => item.action === 'quit' || about.includes(item);
  const [file = {}, game = {}, , help = {}] = withoutItems(menus, isMoved).map((menu) =>
    templateOf(menu, pick),
  );
  const actualSize = itemsOf(menus).filter((item) => item.action === 'actual-size');
  const appMenu: Template[] = [
    ...about.map((item) => templateOf(item, pick)),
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
    { label: 'Popcade', submenu: appMenu },
    file,
    { role: 'editMenu' },
    game,
    {
      label: 'View',
      submenu: [...actualSize.map((item) => templateOf(item, pick)), { role: 'togglefullscreen' }],
    },
    { role: 'windowMenu' },
    { ...help, role: 'help' },
  ];
}

/** Installs the native menu, and returns the function that keeps it in step with the page. */
export function installMenu(perform: (action: MenuItem['action']) => void): (status: Status) => void {
  let state = FIRST_MENU_STATE;

  function pick(item: MenuItem): void {
    if (isSecret(item)) state = { ...state, secretFound: true };
    refresh();
    perform(item.action);
  }

  /** Changes the items in place: a new menu would close the one that is open. */
  function refresh(): void {
    for (const { label, enabled = true, visible = true, checked = false } of itemsOf(menuBar(state))) {
      const native = menu.getMenuItemById(label);
      if (native) Object.assign(native, { enabled, visible, checked });
    }
  }

  const menu = Menu.buildFromTemplate(
    process.platform === 'darwin' ? macTemplate(pick) : menuBar(state).map((each) => templateOf(each, pick)),
  );
  refresh();
  Menu.setApplicationMenu(menu);
  return (status) => {
    state = { ...status, secretFound: state.secretFound };
    refresh();
  };
}
