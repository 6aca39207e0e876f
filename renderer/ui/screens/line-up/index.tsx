import './line-up.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SEAT_NUMBERS } from '#shared/engine/seats';
import { shownName } from '#shared/saved/player-name';
import type { Seats } from '#shared/saved/seats';
import type { Message } from '#shared/text/messages';
import type { LoadedMode } from '../../../actions/load-game';
import { lineUpContext, seatingOf } from '../../../actions/seats';
import { useServices } from '../../../actions/services';
import { useControlNames } from '../../../input/control-names';
import type { Seating } from '../../../input/seating';
import {
  hasTwoPeople,
  isReady,
  withDevice,
  withPlacesChanged,
  withSeat,
  type LineUp,
  type Taking,
} from '../../../play/line-up';
import { personAt } from '../../../play/people';
import { Button } from '../../../widgets/button';
import { mainControl } from '../../../widgets/focus';
import { RichText, useText } from '../../../widgets/text';
import { WinsBetween } from '../../parts/wins-between';
import { OptionChoice } from './option-choice';
import { SeatPanel } from './seat-panel';
import { useLostPads, useSeatTaking } from './seat-taking';

interface Props {
  loaded: LoadedMode;
  first: LineUp;
  onPlay: (lineUp: LineUp) => void;
}

/** Which keys both people have bound, and what comes of it. */
function useClash(seats: Seats, { clash, settings }: Seating): Message | undefined {
  const services = useServices();
  const names = useControlNames();
  if (!clash || !hasTwoPeople(seats)) return undefined;
  const [first = '', second = ''] = seats.map((seat) =>
    shownName(personAt(seat, services.saved.players.value).name),
  );
  const both = { first, second, keys: clash.codes.map((code) => names.key(code)).join(' ') };
  const instead = names.keySet(settings.right);
  return clash.isSolved ? { id: 'seat.clash', ...both, instead } : { id: 'seat.clash-unsolved', ...both };
}

/** The screen before a mode with two sides, on which each seat is taken and chooses its player and its handicap. */
export function LineUpScreen({ loaded, first, onPlay }: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { game, mode } = loaded;
  const [lineUp, setLineUp] = useState(first);
  const seating = seatingOf(services, lineUp.seats);
  const clash = useClash(lineUp.seats, seating);

  function take(taking: Taking): void {
    const { name } = personAt(lineUp.seats[taking.seat], services.saved.players.peek());
    setLineUp((before) => ({ ...before, seats: withDevice(before.seats, taking) }));
    services.sound.play('select');
    services.notices.announce({ id: 'seat.taken', player: shownName(name) });
    mainControl()?.focus({ preventScroll: true });
  }

  useSeatTaking(lineUp.seats, take);
  useLostPads(lineUp.seats, (seat) => setLineUp((before) => withSeat(before, seat, { device: undefined })));
  const shared = {
    loaded,
    lineUp,
    seating,
    context: lineUpContext(services, game, mode),
    onChange: setLineUp,
  };
  return (
    <div class="page line-up">
      <header>
        <Button icon="back" label={t('action.back')} onPress={services.navigation.goBack} />
        <h1>{t(mode.group ?? mode.title)}</h1>
        <WinsBetween loaded={loaded} seats={lineUp.seats} />
      </header>
      <div class="seats">
        {SEAT_NUMBERS.map((seat) => (
          <SeatPanel key={seat} {...shared} seat={seat} onTaken={take} />
        ))}
      </div>
      <p role="status" class="caution small">
        {clash && <RichText message={clash} />}
      </p>
      <div class="row centred">
        {mode.options
          ?.filter(({ isPerSeat }) => !isPerSeat)
          .map((option) => (
            <OptionChoice key={option.id} option={option} lineUp={lineUp} onChange={setLineUp} />
          ))}
        <Button look="primary" icon="play" isUnavailable={!isReady(lineUp)} onPress={() => onPlay(lineUp)}>
          {t(isReady(lineUp) ? 'action.play' : 'seat.waiting')}
        </Button>
        {hasTwoPeople(lineUp.seats) && (
          <Button
            icon="exchange"
            label={t('seat.exchange')}
            onPress={() => setLineUp(withPlacesChanged(lineUp, mode))}
          />
        )}
      </div>
    </div>
  );
}
