import { modeOf, newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import { OPPONENTS } from '#shared/games/bubble-shooter/modes/versus/index';

/** How many matches, one for each seed from 0, the bot of one mode wins as player 0 in another mode. */
export function versusWins(challenger: string, mode: string, matches: number) {
  const skill = OPPONENTS[challenger.replace('versus-', '')];
  const rules = {
    ...modeOf({ game: 'bubble-shooter', mode }).rules,
    createBot: (seed: number) => createBot(0, skill, seed),
  };
  const setups = Array.from({ length: matches }, (_, seed) => newSetup('bubble-shooter', seed, { mode }));
  return setups.filter((setup) => playWithBots(rules, setup).state.won).length;
}
