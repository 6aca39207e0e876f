import type { BotRun } from '../drive/bot-runs';

/** Forty bubbles that hang from one group of three, which the bot's first shot joins. */
const FORTY_ON_A_STEM = `
1 2 3 4 - - - 0 0 - - - 4 3 2 1
 2 3 4 - - - - 0 - - - - 4 3 2
- - - - 5 6 7 S - - - - - - - -
${' - 1 2 3 4 5 6 - - - - - - - -\n- 5 6 7 1 2 3 - - - - - - - - -\n'.repeat(3)}`;

/** A stretch of a recorded run, in seconds. */
export interface Stretch extends BotRun {
  name: string;
  from: number;
  seconds: number;
}

/** The moment of each mode that draws the most, and the two endings. Rivals and the modes of Versus differ only in who plays, and two dailies draw less than Waves and Journey. */
export const BUSY_MOMENTS: Stretch[] = [
  {
    name: 'Balloon Pop at speed 12',
    game: 'balloon-pop',
    seed: 7,
    choices: { level: 12 },
    from: 16,
    seconds: 2,
  },
  {
    name: 'Waves, with 40 balloons and two chains',
    game: 'balloon-pop',
    seed: 1,
    choices: { mode: 'waves', level: 19 },
    from: 17.8,
    seconds: 1.5,
  },
  {
    name: 'Balloon Pop’s Zen',
    game: 'balloon-pop',
    seed: 3,
    choices: { mode: 'zen' },
    from: 5,
    seconds: 1.5,
  },
  {
    name: 'Chain Reaction, 30 to 35 explosions',
    game: 'chain-reaction',
    seed: 15,
    choices: { level: 12 },
    from: 6.2,
    seconds: 1.3,
  },
  {
    name: 'Puzzles, with explosions cut by walls',
    game: 'chain-reaction',
    seed: 1,
    choices: { mode: 'puzzles', level: 27 },
    from: 2.9,
    seconds: 1.3,
  },
  {
    name: 'Chain Reaction’s daily, with 40 explosions',
    game: 'chain-reaction',
    seed: 20_802,
    choices: { mode: 'daily' },
    from: 6,
    seconds: 1.5,
  },
  {
    name: 'Bubble Shooter dropping 40',
    game: 'bubble-shooter',
    seed: 5,
    choices: { maps: FORTY_ON_A_STEM },
    from: 1.3,
    seconds: 1,
  },
  {
    name: 'Journey’s level 89',
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'journey', level: 89 },
    from: 1.2,
    seconds: 1.3,
  },
  {
    name: 'Journey’s last boss, as it moves',
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'journey', level: 110 },
    from: 17.8,
    seconds: 1.5,
  },
  {
    name: 'Endless',
    game: 'bubble-shooter',
    seed: 17,
    choices: { mode: 'endless' },
    from: 0.8,
    seconds: 1.3,
  },
  {
    name: 'Versus, with an attack each way',
    game: 'bubble-shooter',
    seed: 5,
    choices: { mode: 'versus-hard' },
    from: 25.3,
    seconds: 1.5,
  },
  {
    name: 'Together',
    game: 'bubble-shooter',
    seed: 3,
    choices: { mode: 'together', options: { bot: 1 } },
    from: 1.5,
    seconds: 1.5,
  },
  {
    name: 'Bubble Shooter’s Zen',
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'zen', level: 6 },
    from: 0.9,
    seconds: 1.5,
  },
  {
    name: 'An ending in Fireworks, and its finale',
    game: 'bubble-shooter',
    seed: 3,
    choices: { mode: 'journey', level: 107 },
    from: 12.7,
    seconds: 4.5,
  },
  {
    name: 'Endless at the line, and its loss',
    game: 'bubble-shooter',
    seed: 3,
    choices: { mode: 'endless' },
    from: 277,
    seconds: 2.5,
  },
];

/** The start of an early level of each game, and the two boards of Versus. */
export const ORDINARY_PLAY: Stretch[] = [
  { name: 'Balloon Pop', game: 'balloon-pop', seed: 1, choices: { level: 2 }, from: 0.5, seconds: 6 },
  { name: 'Chain Reaction', game: 'chain-reaction', seed: 3, choices: { level: 6 }, from: 0.5, seconds: 6 },
  { name: 'Bubble Shooter', game: 'bubble-shooter', seed: 1, from: 0.5, seconds: 6 },
  {
    name: 'Versus',
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'versus-normal' },
    from: 3.5,
    seconds: 6,
  },
];
