import { gameOf, modeOf } from '#shared/catalog';
import { BOT_OPTION } from '#shared/engine/options';
import { firstLineUp, withOccupant, type LineUp } from '../play/line-up';
import { presentationOf } from '../play/presentation';
import { loadGame } from './load-game';
import { lineUpContext, rememberChoices } from './seats';
import type { Services } from './services';

/** Shows the screen on which a run's seats are taken and its options chosen, starting from any that are given. */
export async function showLineUp(
  services: Services,
  given: { game: string; mode?: string } & Partial<LineUp>,
  onPlay: (lineUp: LineUp) => void,
): Promise<void> {
  const [game, mode] = [gameOf(given.game), modeOf(given)];
  await services.navigation.showWhenReady(loadGame(game), (presentations) => {
    const context = lineUpContext(services, game, mode);
    const first = firstLineUp(context);
    const usual = given.options?.[BOT_OPTION] ? withOccupant(first, 1, { isBot: true }, context) : first;
    return {
      name: 'line-up',
      game,
      mode,
      presentations,
      presentation: presentationOf(presentations, mode),
      first: { seats: given.seats ?? usual.seats, options: given.options ?? usual.options },
      onPlay(lineUp) {
        rememberChoices(services, lineUp, context);
        onPlay(lineUp);
      },
    };
  });
}
