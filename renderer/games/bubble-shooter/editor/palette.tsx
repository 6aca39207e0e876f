import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KINDS, type Cell } from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import type { PlainMessageId } from '#shared/text/messages';
import { Icon, type IconName } from '../../../widgets/icon';
import { CellPicture, nameOf } from './cell-picture';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

/** All that can be painted. */
export const PAINTS: readonly Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];

function Tool({
  icon,
  label,
  isOn,
}: {
  icon: IconName;
  label: PlainMessageId;
  isOn: Signal<boolean>;
}): JSX.Element {
  const { t } = useText();
  return (
    <button
      type="button"
      class="paint-tool"
      aria-pressed={isOn.value}
      onClick={() => (isOn.value = !isOn.peek())}
    >
      <Icon name={icon} />
      {t(label)}
    </button>
  );
}

/** Chooses what to paint and how, and shows the key that paints each. */
export function Palette({ work: { chosenPaint, isMirroring, isFilling } }: { work: Work }): JSX.Element {
  const { t } = useText();
  return (
    <div class="palette" role="group" aria-label={t('editor.paint')}>
      {PAINTS.map((cell) => (
        <button
          key={symbolOf(cell)}
          type="button"
          title={t(nameOf(cell))}
          aria-label={t({ id: 'editor.paint-with-key', key: symbolOf(cell), paint: t(nameOf(cell)) })}
          aria-pressed={chosenPaint.value === cell}
          onClick={() => (chosenPaint.value = cell)}
        >
          {cell === null ? <Icon name="close" /> : <CellPicture bubble={cell} />}
          {symbolOf(cell)}
        </button>
      ))}
      <Tool icon="mirror" label="editor.mirror" isOn={isMirroring} />
      <Tool icon="fill" label="editor.fill" isOn={isFilling} />
    </div>
  );
}
