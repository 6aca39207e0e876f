import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Menu, MenuEntry, MenuItem } from '#shared/host/menu';
import type { Translate } from '#shared/text/translator';
import { acceleratorLabel } from './accelerators';

interface Props {
  t: Translate;
  onPick: (item: MenuItem) => void;
}

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
]);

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

function Dropdown({ menu, t, onPick }: Props & { menu: Menu }): VNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>(':enabled') ?? [])];

  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeIfOutside, options);
    return () => listening.abort();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !isOpen) return;
    // A key pressed in the menu is not a move in the game.
    event.stopPropagation();
    const all = buttons();
    const step = STEPS.get(event.key);
    if (event.key === 'Escape') {
      all[0]?.focus();
      setOpen(false);
    } else if (step) {
      event.preventDefault();
      setOpen(true);
      all.at((all.findIndex((button) => button === event.target) + step) % all.length)?.focus();
    }
  }

  function pick(item: MenuItem): void {
    setOpen(false);
    onPick(item);
  }

  return (
    <div ref={root} onKeyDown={onKeyDown}>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t(menu.label)}
      </button>
      {isOpen && (
        <div class="page-menu-list">
          {menu.entries.map((entry) => (
            <Entry entry={entry} t={t} onPick={pick} />
          ))}
        </div>
      )}
    </div>
  );
}

/** A row of buttons that each disclose a menu. */
export function MenuBar({ menus, t, onPick }: Props & { menus: Menu[] }): VNode {
  return (
    <>
      {menus.map((menu) => (
        <Dropdown key={menu.id} menu={menu} t={t} onPick={onPick} />
      ))}
    </>
  );
}
