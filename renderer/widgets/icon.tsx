import type { JSX } from 'preact';

/** Outlines on a grid of 24. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  exchange: 'M16 3l4 4-4 4M20 7H5M8 13l-4 4 4 4M4 17h15',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M4 13l5 5L20 6',
  shelf: 'M3 20h18M5 20V6h4v14M9 20V9h4v11M14.5 8l3.5-1 3 12.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  mirror: 'M12 3v18M8 7 3 17h5zM16 7l5 10h-5z',
  fill: 'M8 3l9 9-7 7-7-7 7-7M3.5 12.5h13M20 15q3 5 0 5t0-5z',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5v15l12-7.5z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  home: 'M3 11l9-8 9 8M5.5 9.5V20h13V9.5',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8',
  settings: 'M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5',
  help: 'M8 8.5a4 4 0 1 1 5.5 3.7C12.5 12.7 12 13.5 12 15M12 19.5h.01',
  bulb: 'M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4',
  about: 'M12 21a9 9 0 1 1 .01 0M12 11v5M12 7.5h.01',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  folder: 'M3 5h6l2 3h10v11H3z',
  save: 'M12 4v11M7 10l5 5 5-5M4 20h16',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  keyboard: 'M2.5 6h19v12h-19zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8',
  star: 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z',
  flag: 'M5 21V4h14l-3.5 4.5L19 13H5',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
  power: 'M12 3v9M7 6.5a8 8 0 1 0 10 0',
  pair: 'M8.5 11a3.5 3.5 0 1 1 .01 0M2 20a6.5 5.5 0 0 1 13 0M16 4.2a3.5 3.5 0 0 1 0 6.6M18.5 15.2A5.5 5.5 0 0 1 22 20',
  gamepad:
    'M7 7h10a5 5 0 0 1 5 5v3a3 3 0 0 1-5.5 1.6L15.5 15h-7l-1 1.6A3 3 0 0 1 2 15v-3a5 5 0 0 1 5-5zM7.5 9.5v3M6 11h3M16.5 11h.01',
  pointer: 'M5 3l14 8-6 2-3 6.5z',
  touch: 'M9 14V5a1.8 1.8 0 0 1 3.6 0v5.5L19 12l-1 9H9.5L5 15l1.5-1.8z',
  bot: 'M5 8h14v11H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M2 12v3M22 12v3',
};

/** The name of an icon. */
export type IconName = keyof typeof ICONS;

/** A picture beside a label, as large as its text. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
