import type { JSX } from 'preact';
import type { SeatNumber } from '#shared/engine/seats';
import type { SeatDevice } from '#shared/saved/seats';
import type { PlainMessageId } from '#shared/text/messages';
import type { LoadedMode } from '../../../actions/load-game';
import { hasRoom } from '../../../actions/players';
import { controlsAt } from '../../../actions/seats';
import { useServices } from '../../../actions/services';
import { seatOf } from '../../../input/bindings';
import { useControlNames } from '../../../input/control-names';
import { keyDeviceOf, type Seating } from '../../../input/seating';
import { candidatesFor, hasTwoPeople, withOccupant, withSeat } from '../../../play/line-up';
import type { LineUp, LineUpContext, Taking, Who } from '../../../play/line-up';
import { costumeOf, personAt } from '../../../play/people';
import { Button } from '../../../widgets/button';
import type { IconName } from '../../../widgets/icon';
import { Mascot } from '../../../widgets/mascot';
import { PersonName } from '../../../widgets/person';
import { Stepper } from '../../../widgets/stepper';
import { RichText, useText } from '../../../widgets/text';
import { Toggle } from '../../../widgets/toggle';
import { SeatHints } from '../../parts/seat-hints';
import { OptionChoice } from './option-choice';

interface Props {
  loaded: LoadedMode;
  context: LineUpContext;
  lineUp: LineUp;
  seating: Seating;
  seat: SeatNumber;
  onChange: (change: (lineUp: LineUp) => LineUp) => void;
  onTaken: (taking: Taking) => void;
}

const DEVICES: Record<SeatDevice, { icon: IconName; title: PlainMessageId }> = {
  keys: { icon: 'keyboard', title: 'binding.keys' },
  'second-keys': { icon: 'keyboard', title: 'binding.keys' },
  pad: { icon: 'gamepad', title: 'seat.first-pad' },
  'second-pad': { icon: 'gamepad', title: 'seat.second-pad' },
  pointer: { icon: 'pointer', title: 'control.pointer' },
  touch: { icon: 'touch', title: 'device.touch' },
};

function WhoSits({ loaded: { mode, presentation }, context, lineUp, seat, onChange }: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const occupant = lineUp.seats[seat];
  const person =
    occupant.isBot && !mode.isForTwo
      ? { name: { id: mode.title } }
      : personAt(occupant, services.saved.players.value);
  const costume = occupant.isBot ? presentation.botCostume : costumeOf(person, seat);
  const isSeated = occupant.device !== undefined || !hasTwoPeople(lineUp.seats);
  const candidates = candidatesFor(lineUp, seat, context);
  const choose = (who: Who): void => onChange((before) => withOccupant(before, seat, who, context));

  function addPlayer(): void {
    if (hasRoom(services))
      services.navigation.stackDialog({ name: 'player', onAdded: ({ id }) => choose({ player: id }) });
  }

  return (
    <div class={isSeated ? 'who' : 'who away'}>
      <Mascot mood="happy" costume={costume} />
      {mode.isForTwo ? (
        <Stepper
          label={t(seat === 0 ? 'seat.left' : 'seat.right')}
          values={candidates}
          index={candidates.findIndex(
            ({ player, isBot }) => player === occupant.player && isBot === occupant.isBot,
          )}
          isRing
          onChange={choose}
        >
          <PersonName {...person} />
        </Stepper>
      ) : (
        <strong>
          <PersonName {...person} />
        </strong>
      )}
      {mode.isForTwo && occupant.player === undefined && (
        <Button look="quiet" icon="plus" label={t('players.add-heading')} onPress={addPlayer} />
      )}
    </div>
  );
}

/** The device of a seat that is taken, which a press gives up; or else how to take it. */
function Device({ loaded, lineUp: { seats }, seating, seat, onChange, onTaken }: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const names = useControlNames();
  const { device } = seats[seat];
  const settings = seating.settings[seatOf(seat)];

  /** Keys and gamepads that have a seat only work the screen, but Enter takes it with the keys that it offers. */
  function take(): void {
    const last = services.devices.last.peek();
    if (last === 'pointer' || last === 'touch') onTaken({ seat, device: last });
    else if (last === 'keyboard')
      onTaken({ seat, device: keyDeviceOf(controlsAt(services, seats[seat]), settings.keys.left) ?? 'keys' });
  }

  if (!device) {
    return (
      <button type="button" class="free-seat" onClick={take}>
        <span>
          <RichText message={{ id: 'seat.take', keys: names.keySet(settings) }} />
        </span>
      </button>
    );
  }
  return (
    <div class="taken-seat">
      <Button
        icon={DEVICES[device].icon}
        onPress={() => onChange((before) => withSeat(before, seat, { device: undefined }))}
      >
        {t({ id: 'seat.leave', device: { id: DEVICES[device].title } })}
      </Button>
      <SeatHints hints={loaded.presentation.hints} device={device} settings={settings} />
    </div>
  );
}

function Assists({ context: { game, settingsOf }, lineUp, seat, onChange }: Props): JSX.Element {
  const { player, assists } = lineUp.seats[seat];
  return (
    <>
      {game.assists.map(({ id, title }) => {
        const isInSettings = player !== undefined && settingsOf(player)[id];
        const others = assists.filter((other) => other !== id);
        const toggled = assists.includes(id) ? others : [...others, id];
        return (
          <Toggle
            key={id}
            label={title}
            isOn={isInSettings || assists.includes(id)}
            isUnavailable={isInSettings}
            onPress={() => onChange((before) => withSeat(before, seat, { assists: toggled }))}
          />
        );
      })}
    </>
  );
}

/** One seat: who sits there, with which device, and with what handicap. */
export function SeatPanel(props: Props): JSX.Element {
  const { t } = useText();
  const { loaded, lineUp, seat, onChange } = props;
  return (
    <section class="seat" aria-label={t(seat === 0 ? 'seat.left' : 'seat.right')}>
      <WhoSits {...props} />
      {hasTwoPeople(lineUp.seats) && <Device {...props} />}
      <div class="handicap small">
        {loaded.mode.options
          ?.filter(({ isPerSeat }) => isPerSeat)
          .map((option) => (
            <OptionChoice key={option.id} option={option} seat={seat} lineUp={lineUp} onChange={onChange} />
          ))}
        {!lineUp.seats[seat].isBot && <Assists {...props} />}
      </div>
    </section>
  );
}
