import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Menu, MenuEntry, MenuItem } from '#shared/host/menu';
import type { Translate } from '#shared/text/translator';
import { acceleratorLabel } from './accelerators';

interface Props {
  t: Translate;
  onPick: (item: MenuItem) => void;
}

const STEPS: Partial<Record<string, { across: number; down: number }>> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

function Entry({ entry, t, onPick }: Props & { entry: MenuEntry }): VNode | null {
  if (entry.kind === 'separator') return <hr />;
  if (entry.kind === 'menu') {
    return (
      <div role="group" aria-label={t(entry.label)}>
        <span aria-hidden="true">{t(entry.label)}</span>
        {entry.entries.map((inner) => (
          <Entry entry={inner} t={t} onPick={onPick} />
        ))}
      </div>
    );
  }
  if (entry.visible === false) return null;
  return (
    <button disabled={entry.enabled === false} aria-pressed={entry.checked} onClick={() => onPick(entry)}>
      {t(entry.label)}
      {entry.accelerator && <kbd aria-hidden="true">{acceleratorLabel(entry.accelerator, t)}</kbd>}
    </button>
  );
}

/** A menu's items, kept inside the window. */
function List({ menu, t, onPick }: Props & { menu: Menu }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!list.current) return;
    const { right, top } = list.current.getBoundingClientRect();
    list.current.style.translate = `${Math.min(0, innerWidth - right)}px`;
    list.current.style.maxHeight = `${innerHeight - top}px`;
  }, []);
  return (
    <div ref={list} class="page-menu-list">
      {menu.entries.map((entry) => (
        <Entry entry={entry} t={t} onPick={onPick} />
      ))}
    </div>
  );
}

/** Focuses the element that lies so many steps round a list from the one that holds the focus. */
function focusAlong(elements: HTMLElement[], from: Element | null, steps: number): void {
  elements.at((elements.findIndex((element) => element === from) + steps) % elements.length)?.focus();
}

/** A row of buttons that each disclose a menu. It has the keys only while it has the focus, which it gives back. */
export function MenuBar({
  menus,
  t,
  onPick,
  onEnter,
}: Props & { menus: Menu[]; onEnter: () => void }): VNode {
  const [openId, setOpenId] = useState<string | undefined>(undefined);
  const bar = useRef<HTMLElement>(null);
  const select = (selector: string, within: Element | null): HTMLElement[] => [
    ...(within?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];

  function leave(): void {
    setOpenId(undefined);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function onKeyDown(event: KeyboardEvent, menu: Menu, dropdown: HTMLElement): void {
    if (event.key === 'Tab' || event.key === 'F1' || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key pressed in the menu is not a move in the game.
    event.stopPropagation();
    const step = STEPS[event.key];
    if (event.key === 'Escape') leave();
    if (!step) return;
    event.preventDefault();
    if (step.across)
      focusAlong(select('[aria-expanded]', bar.current), dropdown.firstElementChild, step.across);
    else if (openId === menu.id) focusAlong(select(':enabled', dropdown), document.activeElement, step.down);
    else setOpenId(menu.id);
  }

  function onTitleClick({ currentTarget }: { currentTarget: HTMLElement }, { id }: Menu): void {
    if (openId === id) return leave();
    currentTarget.focus();
    setOpenId(id);
  }

  function pick(item: MenuItem): void {
    leave();
    onPick(item);
  }

  return (
    <nav
      ref={bar}
      class="page-menu"
      aria-label={t('menu.bar')}
      // The click then moves the focus itself, as not every browser does.
      onMouseDown={(event) => event.preventDefault()}
      onFocusIn={onEnter}
      onFocusOut={({ relatedTarget }) => {
        if (!(relatedTarget instanceof Node && bar.current?.contains(relatedTarget))) setOpenId(undefined);
      }}
    >
      {menus.map((menu) => (
        <div key={menu.id} onKeyDown={(event) => onKeyDown(event, menu, event.currentTarget)}>
          <button
            aria-expanded={openId === menu.id}
            onClick={(event) => onTitleClick(event, menu)}
            // Once one menu is open, the others open as the focus reaches them.
            onFocus={() => setOpenId((open) => open && menu.id)}
          >
            {t(menu.label)}
          </button>
          {openId === menu.id && <List menu={menu} t={t} onPick={pick} />}
        </div>
      ))}
    </nav>
  );
}
