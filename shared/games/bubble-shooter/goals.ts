import { most, starsIn, watching, type Goal, type Records, type Watch } from '../../engine/goals';
import { MEDALS } from '../../engine/medals';
import { countBy } from './board/knock-down';
import { classic } from './modes/classic';
import type { BubbleMode } from './modes/common';
import { daily } from './modes/daily';
import { endless } from './modes/endless';
import { journey } from './modes/journey';
import { FINALE_GOALS } from './modes/journey/goals';
import { WORLDS } from './modes/journey/worlds';
import { rivals } from './modes/rivals';
import { together } from './modes/together';
import { VERSUS_MODES } from './modes/versus';
import { zen } from './modes/zen';
import type { BubbleEvent } from './rules/events';

type KnockDown = Extract<BubbleEvent, { type: 'knocked-down' }>;

const ALL_MODES: readonly BubbleMode<unknown>[] = [
  classic,
  journey,
  endless,
  ...VERSUS_MODES,
  rivals,
  together,
  zen,
  daily,
];

/** Watches what a player's own shots knock down, in any mode. What falls by itself has no points. */
function shots(measure: (shot: KnockDown) => number): Watch {
  return watching(ALL_MODES, (event, _state, seat) =>
    event.type === 'knocked-down' && event.player === seat && event.points > 0 ? measure(event) : 0,
  );
}

/** A record that any mode keeps. That of Together may be the partner's. */
function bestInAnyMode(record: string): (records: Records) => number {
  return ({ best }) => Math.max(...ALL_MODES.map((mode) => (mode === together ? 0 : best(mode, record))));
}

function bossesBeaten({ stars }: Records): number {
  return WORLDS.filter(
    ({ levels }, world) => FINALE_GOALS[world]?.type === 'boss' && stars(journey).has(levels.at(-1) ?? 0),
  ).length;
}

/** Bubble Shooter's goals, from the first minutes on. */
export const GOALS: readonly Goal[] = [
  {
    id: 'cut-loose',
    title: 'goal.cut-loose',
    task: 'goal.cut-loose-task',
    target: 5,
    watch: shots(({ bubbles }) => countBy(bubbles, 'detached')),
    proven: bestInAnyMode('biggestDrop'),
  },
  {
    id: 'off-the-cushion',
    title: 'goal.off-the-cushion',
    task: 'goal.off-the-cushion-task',
    target: 1,
    watch: shots(({ bounces }) => bounces),
  },
  {
    id: 'clear-skies',
    title: 'goal.clear-skies',
    task: 'goal.clear-skies-task',
    target: 1,
    watch: watching([zen], ({ type }) => Number(type === 'level-cleared')),
  },
  {
    id: 'joker',
    title: 'goal.joker',
    task: 'goal.joker-task',
    target: 1,
    watch: shots(({ wilds }) => wilds),
  },
  {
    id: 'crowd-pleaser',
    title: 'goal.crowd-pleaser',
    task: 'goal.crowd-pleaser-task',
    target: 12,
    watch: shots(({ bubbles }) => countBy(bubbles, 'matched')),
    proven: bestInAnyMode('biggestMatch'),
  },
  {
    id: 'hat-trick',
    title: 'goal.hat-trick',
    task: 'goal.hat-trick-task',
    target: classic.levels,
    proven: most(classic, ({ cleared }) => cleared),
  },
  {
    id: 'zigzag',
    title: 'goal.zigzag',
    task: 'goal.zigzag-task',
    target: 2,
    watch: shots(({ bounces }) => bounces),
  },
  {
    id: 'double-trouble',
    title: 'goal.double-trouble',
    task: 'goal.double-trouble-task',
    target: 2,
    watch: shots(({ bombs }) => bombs),
  },
  {
    id: 'dream-team',
    title: 'goal.dream-team',
    task: 'goal.dream-team-task',
    target: 10,
    watch: watching([together], (_event, { mode }) => mode.rowsEntered),
    proven: ({ best }) => best(together, 'rows'),
  },
  {
    id: 'what-goes-down',
    title: 'goal.what-goes-down',
    task: 'goal.what-goes-down-task',
    target: 1,
    watch: watching(VERSUS_MODES, (event, _state, seat) =>
      Number(event.type === 'chained' && event.player === seat),
    ),
  },
  {
    id: 'good-as-gold',
    title: 'goal.good-as-gold',
    task: 'goal.good-as-gold-task',
    target: 1,
    proven: most(daily, ({ stars }) => Number(stars === MEDALS.length)),
  },
  {
    id: 'deep-diver',
    title: 'goal.deep-diver',
    task: 'goal.deep-diver-task',
    target: 20,
    watch: watching([endless], (_event, { mode }) => mode.rowsEntered),
    proven: ({ best }) => best(endless, 'rows'),
  },
  {
    id: 'bank-job',
    title: 'goal.bank-job',
    task: 'goal.bank-job-task',
    target: 20,
    watch: shots(({ bubbles, bounces }) => (bounces > 0 ? countBy(bubbles, 'detached') : 0)),
  },
  {
    id: 'whos-the-boss',
    title: 'goal.whos-the-boss',
    task: 'goal.whos-the-boss-task',
    target: 4,
    proven: bossesBeaten,
  },
  {
    id: 'top-of-the-ladder',
    title: 'goal.top-of-the-ladder',
    task: 'goal.top-of-the-ladder-task',
    target: rivals.levels,
    proven: ({ stars }) => stars(rivals).size,
  },
  {
    id: 'constellation',
    title: 'goal.constellation',
    task: 'goal.constellation-task',
    target: 300,
    proven: starsIn(journey),
  },
];
