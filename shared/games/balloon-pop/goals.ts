import { most, watching, type Goal, type Records } from '../../engine/goals';
import { toSeconds } from '../../engine/time';
import { STARS_PER_LEVEL } from '../../engine/worlds';
import { classic } from './modes/classic';
import { daily } from './modes/daily';
import { waves } from './modes/waves';
import { isRed } from './modes/waves/balloons';
import { MAX_COMBO } from './modes/waves/combo';
import { LAST_WAVE, WAVES_PER_SKY, WORLDS } from './modes/waves/levels';
import { zen } from './modes/zen';

const WAVE_MODES = [waves, daily];

const LONGEST_CHAIN: Pick<Goal, 'watch' | 'proven'> = {
  watch: watching(WAVE_MODES, (_event, { longestChain }) => longestChain),
  proven: ({ best }) => best(waves, 'longestChain'),
};

const SECONDS_SURVIVED: Pick<Goal, 'watch' | 'proven'> = {
  watch: watching([classic], (_event, { ticks }) => Math.floor(toSeconds(ticks))),
  proven: most(classic, ({ ticks }) => Math.floor(toSeconds(ticks))),
};

/** The most waves of one sky that have all their stars. */
function perfectWaves({ stars }: Records): number {
  return Math.max(
    ...WORLDS.map(
      ({ levels }) => levels.filter((level) => stars(waves).get(level) === STARS_PER_LEVEL).length,
    ),
  );
}

/** Balloon Pop's goals, from the first minutes on. */
export const GOALS: readonly Goal[] = [
  {
    id: 'pop-star',
    title: 'goal.pop-star',
    task: 'goal.pop-star-task',
    target: 25,
    watch: watching([classic], (_event, { greensPopped }) => greensPopped),
    proven: ({ best }) => best(classic, 'greensPopped'),
  },
  {
    id: 'threes-company',
    title: 'goal.threes-company',
    task: 'goal.threes-company-task',
    target: 3,
    watch: watching([classic], (_event, { longestChain }) => longestChain),
    proven: ({ best }) => best(classic, 'longestChain'),
  },
  {
    id: 'encore',
    title: 'goal.encore',
    task: 'goal.encore-task',
    target: 1,
    watch: watching([zen], ({ type }) => Number(type === 'tune-finished')),
  },
  {
    id: 'on-the-podium',
    title: 'goal.on-the-podium',
    task: 'goal.on-the-podium-task',
    target: 1,
    proven: most(daily, ({ stars }) => stars),
  },
  { id: 'bunch', title: 'goal.bunch', task: 'goal.bunch-task', target: 12, ...LONGEST_CHAIN },
  {
    id: 'steady-hand',
    title: 'goal.steady-hand',
    task: 'goal.steady-hand-task',
    target: 40,
    ...SECONDS_SURVIVED,
  },
  {
    id: 'giant-killer',
    title: 'goal.giant-killer',
    task: 'goal.giant-killer-task',
    target: 1,
    proven: ({ stars }) => Number(stars(waves).has(WAVES_PER_SKY)),
  },
  {
    id: 'brr',
    title: 'goal.brr',
    task: 'goal.brr-task',
    target: 1,
    watch: watching(WAVE_MODES, ({ type }) => Number(type === 'frozen')),
  },
  {
    id: 'big-bang',
    title: 'goal.big-bang',
    task: 'goal.big-bang-task',
    target: 10,
    watch: watching(WAVE_MODES, (event) =>
      event.type === 'popped' && event.chain.some(({ kind }) => kind === 'bomb') && !event.chain.some(isRed)
        ? event.greens
        : 0,
    ),
  },
  {
    id: 'on-a-roll',
    title: 'goal.on-a-roll',
    task: 'goal.on-a-roll-task',
    target: MAX_COMBO,
    watch: watching(WAVE_MODES, (event) => (event.type === 'combo' ? event.to : 0)),
  },
  { id: 'cloudburst', title: 'goal.cloudburst', task: 'goal.cloudburst-task', target: 25, ...LONGEST_CHAIN },
  {
    id: 'storm-rider',
    title: 'goal.storm-rider',
    task: 'goal.storm-rider-task',
    target: 70,
    ...SECONDS_SURVIVED,
  },
  {
    id: 'perfect-sky',
    title: 'goal.perfect-sky',
    task: 'goal.perfect-sky-task',
    target: WAVES_PER_SKY,
    proven: perfectWaves,
  },
  {
    id: 'dawn-to-dark',
    title: 'goal.dawn-to-dark',
    task: 'goal.dawn-to-dark-task',
    target: LAST_WAVE,
    watch: watching([waves], (_event, { cleared }) => cleared.length),
    proven: most(waves, ({ cleared }) => cleared),
  },
];
