import type { JSX } from 'preact';
import type { Achievements } from '#shared/saved/goals';
import type { Adornment } from '#shared/saved/rewards';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { editPlayer } from '../../actions/players';
import { useServices } from '../../actions/services';
import { Icon } from '../../widgets/icon';
import { useText } from '../../widgets/text';
import { nameOf } from '../parts/reward-name';
import { Preview } from './preview';

/** What everyone has from the start. The first faces are chosen with the player's name. */
const FIRST_STYLES: readonly Adornment[] = [
  { kind: 'launcher', name: DEFAULT_SETTINGS.launcher },
  { kind: 'trail', name: DEFAULT_SETTINGS.trail },
  { kind: 'sky', name: DEFAULT_SETTINGS.sky },
];

const KINDS = ['trail', 'face', 'launcher', 'sky'] as const;

function Tile({ of, standing }: { of: Adornment; standing?: Achievements['rewards'][number] }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { player, settings, changeSettings } = services.saved;
  const lacking = standing?.isEarned === false ? standing.reward : undefined;

  function choose(): void {
    if (lacking) return;
    if (of.kind === 'face') editPlayer(services, player.peek(), { name: player.peek().name, face: of.name });
    else changeSettings({ [of.kind]: of.name });
  }

  return (
    <button
      type="button"
      aria-pressed={of.name === (of.kind === 'face' ? player.value.face : settings.value[of.kind])}
      aria-disabled={lacking !== undefined}
      onClick={choose}
    >
      <Preview of={of} />
      <span>{t(nameOf(of))}</span>{' '}
      {lacking && (
        <span class="reward-need">
          <Icon name="lock" />
          {t({ id: 'rewards.needs', unit: lacking.unit, count: lacking.count })}
        </span>
      )}
      {standing?.isNew && <span class="badge">{t('goals.new')}</span>}
    </button>
  );
}

/** Every reward by its kind: the earned ones to choose from, and what the others ask for. */
export function Rewards({ rewards }: Pick<Achievements, 'rewards'>): JSX.Element {
  const { t } = useText();
  return (
    <>
      {KINDS.map((kind) => (
        <section key={kind} class="rewards">
          <h3>{t({ id: 'rewards.kind', kind })}</h3>
          <div role="group" aria-label={t({ id: 'rewards.kind', kind })}>
            {FIRST_STYLES.filter((style) => style.kind === kind).map((style) => (
              <Tile key={style.name} of={style} />
            ))}
            {rewards
              .filter(({ reward }) => reward.kind === kind)
              .map((standing) => (
                <Tile key={standing.id} of={standing.reward} standing={standing} />
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
