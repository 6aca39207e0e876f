import type { Message } from '#shared/text/messages';

/** What a map says of its levels and worlds. */
export interface MapWords {
  /** The map's name for screen readers. */
  readonly worlds: Message;
  /** The tooltip of a locked level. */
  readonly howToOpen: Message;
  /** One line under the totals. */
  readonly note?: Message;
  /** The line above a world's title. Its number is from 1. */
  world(number: number): Message;
  /** How many of all the levels are cleared. */
  cleared(count: number, total: number): Message;
  openLevel(level: number, title: string, stars: number): Message;
  lockedLevel(level: number, title: string): Message;
  /** The sign on the shut gate of a world that is played in order. */
  clearToReach(level: number, world: Message): Message;
}

/** The words of a map whose mode gives none. */
export const DEFAULT_WORDS: MapWords = {
  worlds: { id: 'map.worlds' },
  howToOpen: { id: 'map.how-to-open' },
  world: (number) => ({ id: 'map.world', number }),
  cleared: (count, total) => ({ id: 'map.cleared', count, total }),
  openLevel: (level, title, stars) => ({ id: 'map.open-level', level, title, stars }),
  lockedLevel: (level, title) => ({ id: 'map.locked-level', level, title }),
  clearToReach: (level, world) => ({ id: 'map.gate-clear', level, world }),
};
