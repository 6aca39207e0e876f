import type { JSX } from 'preact';
import { optionOf, type ModeOption } from '#shared/engine/options';
import type { SeatNumber } from '#shared/engine/seats';
import { withOption, type LineUp } from '../../../play/line-up';
import { Stepper } from '../../../widgets/stepper';
import { useText } from '../../../widgets/text';
import { Toggle } from '../../../widgets/toggle';

interface Props {
  option: ModeOption;
  seat?: SeatNumber;
  lineUp: LineUp;
  onChange: (change: (lineUp: LineUp) => LineUp) => void;
}

/** The value of one of a mode's options. */
export function OptionChoice({ option, seat = 0, lineUp, onChange }: Props): JSX.Element {
  const { t } = useText();
  const value = optionOf(lineUp, option, seat);
  const choose = (next: number): void => onChange((before) => withOption(before, option, seat, next));
  if (!option.describe)
    return <Toggle label={option.title} isOn={value === 1} onPress={() => choose(1 - value)} />;
  return (
    <div class="setting">
      <span>{t(option.title)}</span>
      <Stepper
        label={t(option.title)}
        values={option.values}
        index={option.values.indexOf(value)}
        onChange={choose}
      >
        {t(option.describe(value))}
      </Stepper>
    </div>
  );
}
