import '../goals/goals.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type Game } from '#shared/catalog';
import { shownName } from '#shared/saved/player-name';
import type { Player } from '#shared/saved/players';
import { useServices } from '../../actions/services';
import { Choice } from '../../widgets/choice';
import { Face } from '../../widgets/face';
import { RichText, useText } from '../../widgets/text';
import { useShownAchievements } from '../parts/achievements';
import { Panel } from './panel';
import { GoalList } from '../goals/goal-list';
import { Rewards } from '../goals/rewards';

function GoalsOf({ player }: { player: Player }): JSX.Element {
  const { navigation } = useServices();
  const { t } = useText();
  const { goals, rewards, totals } = useShownAchievements(player.id);
  const [game, setGame] = useState<Game | undefined>(
    goals.find(({ isNew }) => isNew)?.game ?? navigation.game.peek() ?? GAMES[0],
  );
  const pages = GAMES.filter((each) => each.goals).map((each) => [each, t(each.title)] as const);
  return (
    <Panel
      heading="goals.title"
      size="large"
      game={game?.id}
      top={
        <Choice
          label={t('goals.page')}
          options={[...pages, [undefined, t('goals.rewards')]]}
          value={game}
          onChange={setGame}
        />
      }
    >
      <p class="goals-summary">
        <Face face={player.face} />{' '}
        <RichText
          message={{
            id: 'goals.summary',
            player: shownName(player.name),
            count: totals.goals,
            total: goals.length,
            stars: totals.stars,
          }}
        />
      </p>
      {game ? <GoalList goals={goals.filter((each) => each.game === game)} /> : <Rewards rewards={rewards} />}
    </Panel>
  );
}

/** The current player's goals in each game, and the rewards to choose from. */
export function Goals(): JSX.Element {
  const player = useServices().saved.player.value;
  return <GoalsOf key={player.id} player={player} />;
}
