import { render } from 'preact';
import type { Command } from '#shared/host/command';
import type { Status } from '#shared/host/host';
import {
  FIRST_MENU_STATE,
  itemsOf,
  menuBar,
  SECRET_ITEM,
  withoutItems,
  type Menu,
  type MenuEntry,
  type MenuItem,
} from '#shared/host/menu';
import type { Translate } from '#shared/text/translator';
import { isAccelerator } from './accelerators';
import { toggleFullScreen } from './full-screen';
import { MenuBar } from './menu-bar';
import './page-menu.css';

/** The window and the log are the browser's own business. */
function needsElectron({ action }: MenuItem): boolean {
  return typeof action === 'string' && action !== 'full-screen';
}

/** The browser has a use of its own for every other shortcut, such as Ctrl+R and Ctrl+1. */
const ITEMS_WITH_SHORTCUTS = [SECRET_ITEM, 'how-to-play'];

function withOwnShortcuts(menu: Menu): Menu {
  const entries = menu.entries.map((entry): MenuEntry => {
    if (entry.kind === 'menu') return withOwnShortcuts(entry);
    return entry.kind === 'item' && !ITEMS_WITH_SHORTCUTS.includes(entry.id)
      ? { ...entry, accelerator: undefined }
      : entry;
  });
  return { ...menu, entries };
}

/** Puts the menu bar at the top of the page, and returns the function that keeps it in step. */
export function mountPageMenu(t: Translate, send: (command: Command) => void): (status: Status) => void {
  let state = FIRST_MENU_STATE;
  const place = document.createElement('div');
  document.body.prepend(place);

  const menus = (): Menu[] => withoutItems(menuBar(state), needsElectron).map(withOwnShortcuts);

  function update(changes: Partial<typeof state>): void {
    state = { ...state, ...changes };
    // Out of reach but in its place, so that the field keeps its size.
    place.inert = state.isGuarded;
    render(<MenuBar menus={menus()} t={t} onPick={pick} onEnter={() => send({ type: 'pause' })} />, place);
  }

  function pick(item: MenuItem): void {
    if (item.id === SECRET_ITEM) update({ secretFound: true });
    if (typeof item.action === 'string') toggleFullScreen();
    else send(item.action);
  }

  function onKey(event: KeyboardEvent): void {
    const item = itemsOf(menus()).find(({ accelerator }) => accelerator && isAccelerator(event, accelerator));
    if (!item || event.defaultPrevented || state.isGuarded) return;
    event.preventDefault();
    if (!event.repeat) pick(item);
  }

  addEventListener('keydown', onKey);
  update({});
  return update;
}
