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
  type MenuItem,
} from '#shared/host/menu';
import type { Translate } from '#shared/text/translator';
import { isAccelerator } from './accelerators';
import { MenuBar } from './menu-bar';
import './page-menu.css';

/** The window and the log are the browser's own business. */
function needsElectron({ action }: MenuItem): boolean {
  return typeof action === 'string' && action !== 'full-screen';
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** Puts the menu bar at the top of the page, and returns the function that keeps it in step. */
export function mountPageMenu(t: Translate, send: (command: Command) => void): (status: Status) => void {
  let state = FIRST_MENU_STATE;
  const nav = Object.assign(document.createElement('nav'), { className: 'page-menu' });
  nav.setAttribute('aria-label', t('menu.bar'));
  document.body.prepend(nav);

  const menus = (): Menu[] => withoutItems(menuBar(state), needsElectron);

  function update(changes: Partial<typeof state>): void {
    state = { ...state, ...changes };
    render(<MenuBar menus={menus()} t={t} onPick={pick} />, nav);
  }

  function pick(item: MenuItem): void {
    if (item.id === SECRET_ITEM) update({ secretFound: true });
    if (typeof item.action === 'string') toggleFullScreen();
    else send(item.action);
  }

  function onKey(event: KeyboardEvent): void {
    const item = itemsOf(menus()).find(({ accelerator }) => accelerator && isAccelerator(event, accelerator));
    if (!item || item.enabled === false) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) pick(item);
  }

  addEventListener('keydown', onKey, { capture: true });
  update({});
  return update;
}
