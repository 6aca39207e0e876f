import type { JSX } from 'preact';
import type { Game } from '#shared/catalog';
import { bestDaily } from '#shared/saved/dailies';
import { useServices } from '../../../actions/services';
import { Face } from '../../../widgets/face';
import { Medal } from '../../../widgets/medal';
import { PersonName } from '../../../widgets/person';
import { useText } from '../../../widgets/text';
import { describeBest } from '../../parts/describe';

/** Every player's best of one day, side by side, the highest first. */
export function HouseholdResults({ game, day }: { game: Game; day: string }): JSX.Element {
  const { entries, players } = useServices().saved;
  const text = useText();
  const ofDay = entries.value.filter((entry) => entry.day === day);
  const results = players.value
    .map((player) => {
      const own = ofDay.filter((entry) => entry.player === player.id);
      const best = bestDaily(own, { game: game.id, day });
      // A day of version 1 was a game of Classic.
      return { player, best, shown: best ?? bestDaily(own, { game: game.id, day, mode: game.modes[0].id }) };
    })
    .sort((a, b) => (b.best?.score ?? -1) - (a.best?.score ?? -1));
  return (
    <ul class="daily-household" aria-label={text.t('daily.results')}>
      {results.map(({ player, best, shown }) => (
        <li key={player.id}>
          <Face face={player.face} />
          <strong>
            <PersonName {...player} />
          </strong>{' '}
          <span class="muted small">
            {best && best.stars > 0 && (
              <>
                <Medal medal={best.stars} />
                <span class="spoken">{text.t({ id: 'daily.medal', medal: best.stars })}</span>{' '}
              </>
            )}
            {shown ? describeBest(text, shown) : text.t('daily.not-played')}
          </span>
        </li>
      ))}
    </ul>
  );
}
