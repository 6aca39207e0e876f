import './daily.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { medalsByDay, streakDays } from '#shared/saved/dailies';
import type { LoadedMode } from '../../../actions/load-game';
import { useServices } from '../../../actions/services';
import { streakOf } from '../../../state/daily';
import { Button } from '../../../widgets/button';
import { RichText, useText } from '../../../widgets/text';
import { useToday } from '../../parts/today';
import { Hints } from '../../parts/hints';
import { PlayerButton } from '../../parts/player-button';
import { Calendar } from './calendar';
import { Challenge } from './challenge';
import { HouseholdResults } from './household';

/** A game's daily challenge, with the calendar. Unless a past day is chosen, it follows the date. */
export function DailyScreen({ loaded, firstDay }: { loaded: LoadedMode; firstDay?: string }): JSX.Element {
  const { saved, navigation } = useServices();
  const { t } = useText();
  const { game, presentation } = loaded;
  const today = useToday();
  const [pastDay, setPastDay] = useState(firstDay);
  const day = pastDay !== undefined && pastDay < today ? pastDay : today;
  const entries = saved.ownEntries.value;
  return (
    <div class="page daily">
      <header>
        <Button icon="home" label={t('lobby.title')} onPress={navigation.showLobby} />
        <h1>{t({ id: 'daily.of-game', game: { id: game.title } })}</h1>
        <PlayerButton />
      </header>
      <div class="daily-columns">
        <Challenge loaded={loaded} day={day} isToday={day === today} />
        <section class="daily-days">
          <Calendar
            today={today}
            chosen={day}
            medals={medalsByDay(entries, game.id)}
            onChoose={(chosen) => setPastDay(chosen < today ? chosen : undefined)}
          />
          <p class="small">
            <RichText
              message={{ id: 'daily.streak-note', streak: streakOf(streakDays(entries, game.id), today) }}
            />
          </p>
        </section>
        <HouseholdResults game={game} day={day} />
      </div>
      <Hints hints={presentation.hints} />
    </div>
  );
}
