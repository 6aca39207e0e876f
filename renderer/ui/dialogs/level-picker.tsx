import { Fragment, type JSX } from 'preact';
import { GAMES, type Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import { play, PRACTICE } from '../../actions/launch';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';
import { accentOf } from '../parts/accent';
import { Panel } from './panel';

function GameLevels({ game, isFirst }: { game: Game; isFirst: boolean }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const hasModes = game.modes.length > 1;
  const jump = (mode: Mode, level: number): Promise<void> =>
    play(services, { game: game.id, mode: mode.id, level, purpose: PRACTICE, waits: true });

  function levelButton(mode: Mode, level: number): JSX.Element {
    const values = { game: t(game.title), level };
    return (
      <Button
        key={level}
        label={t(
          hasModes
            ? { id: 'jump.mode-level', mode: t(mode.title), ...values }
            : { id: 'jump.level', ...values },
        )}
        isMain={isFirst && mode === game.modes[0] && level === 1}
        onPress={() => jump(mode, level)}
      >
        {level}
      </Button>
    );
  }

  return (
    <section style={accentOf(game.id)}>
      <h3>{t(game.title)}</h3>
      {game.modes
        .filter((mode) => mode.levels > 1)
        .map((mode) => (
          <Fragment key={mode.id}>
            {hasModes && <p class="muted small">{t(mode.title)}</p>}
            <div class="tiles">
              {Array.from({ length: mode.levels }, (_, index) => levelButton(mode, index + 1))}
            </div>
          </Fragment>
        ))}
      <div class="row">
        {game.modes
          .filter((mode) => mode.levels === 1)
          .map((mode) => (
            <Button key={mode.id} onPress={() => jump(mode, 1)}>
              {t(
                mode.group
                  ? { id: 'jump.mode-in-group', group: t(mode.group), mode: t(mode.title) }
                  : mode.title,
              )}
            </Button>
          ))}
      </div>
    </section>
  );
}

/** The secret picker: every level of every game, the current game's first. */
export function LevelPicker(): JSX.Element {
  const { t } = useText();
  const current = useServices().navigation.game.value;
  const games = GAMES.toSorted((a, b) => Number(b === current) - Number(a === current));
  return (
    <Panel heading="jump.title" size="large">
      <p class="muted small">{t('jump.note')}</p>
      {games.map((game, index) => (
        <GameLevels key={game.id} game={game} isFirst={index === 0} />
      ))}
    </Panel>
  );
}
