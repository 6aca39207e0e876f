import './mode-choice.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import { listModes, type ListedMode, type Mode } from '#shared/engine/game';
import { Choice } from '../../widgets/choice';
import { Icon } from '../../widgets/icon';
import { useText } from '../../widgets/text';
import { stillOf } from './stills';

interface Props {
  game: Game;
  /** The chosen one. */
  mode: Mode;
  onChange: (mode: Mode) => void;
}

function ModePicture({ game, mode, onChange, listed }: Props & { listed: ListedMode }): JSX.Element {
  const { t } = useText();
  const taglineId = useId();
  const [first] = listed.modes;
  const isChosen = listed.modes.includes(mode);
  return (
    <button
      type="button"
      aria-describedby={taglineId}
      aria-pressed={isChosen}
      onClick={() => onChange(isChosen ? mode : first)}
    >
      <img src={stillOf(game.id, listed)} alt="" draggable={false} />
      <strong>
        {t(listed.title)}
        {listed.modes.some((each) => each.isForTwo) && <Icon name="pair" />}
      </strong>
      {/* Hidden, it is spoken as the button's description, and not as a part of its name. */}
      <span id={taglineId} aria-hidden="true">
        {t(first.tagline)}
      </span>
    </button>
  );
}

/** A game's modes, each with its picture and its line; nothing for a game that has one. */
export function ModePictures(props: Props): JSX.Element | null {
  const { t } = useText();
  const all = listModes(props.game);
  if (all.length === 1) return null;
  return (
    <div class="mode-pictures" role="group" aria-label={t('choice.mode')}>
      {all.map((listed) => (
        <ModePicture key={listed.modes[0].id} {...props} listed={listed} />
      ))}
    </div>
  );
}

/** The modes of the chosen one's group; nothing for a mode that is in none. */
export function OpponentChoice({ game, mode, onChange }: Props): JSX.Element | null {
  const { t } = useText();
  if (!mode.group) return null;
  return (
    <div class="small">
      <Choice
        label={t('choice.opponent')}
        options={game.modes.filter((each) => each.group === mode.group).map((each) => [each, t(each.title)])}
        value={mode}
        onChange={onChange}
      />
    </div>
  );
}
