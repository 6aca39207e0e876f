import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../widgets/button';
import { Medal } from '../../../widgets/medal';
import { useText } from '../../../widgets/text';
import { daysOf, firstWeekdayIn, monthAfter, monthOf, weekdayOf, weekFrom } from './months';

interface Props {
  today: string;
  chosen: string;
  /** The player's medal on each day that they have played; 0 for none. */
  medals: ReadonlyMap<string, number>;
  onChoose: (day: string) => void;
}

/** A month of days with their medals. Any day up to today can be chosen. */
export function Calendar({ today, chosen, medals, onChoose }: Props): JSX.Element {
  const { t, date, dateLocale } = useText();
  const firstWeekday = firstWeekdayIn(dateLocale);
  const [turned, setTurned] = useState<string | undefined>(undefined);
  const month = turned ?? monthOf(chosen);
  return (
    <div class="calendar">
      <div class="calendar-head">
        <Button
          icon="back"
          look="quiet"
          label={t('daily.month-before')}
          onPress={() => setTurned(monthAfter(month, -1))}
        />
        <h3 aria-live="polite">{date(month, 'month')}</h3>
        <Button
          icon="forward"
          look="quiet"
          label={t('daily.month-after')}
          isUnavailable={month >= monthOf(today)}
          onPress={() => setTurned(monthAfter(month, 1))}
        />
      </div>
      <div class="calendar-days" role="group" aria-label={date(month, 'month')}>
        {weekFrom(firstWeekday).map((day) => (
          <span key={day} class="muted" aria-hidden="true">
            {date(day, 'weekday')}
          </span>
        ))}
        {daysOf(month).map((day, index) => {
          const medal = medals.get(day);
          return (
            <button
              key={day}
              type="button"
              class={medal === 0 ? 'played' : undefined}
              style={index === 0 ? { gridColumn: weekdayOf(day, firstWeekday) + 1 } : undefined}
              disabled={day > today}
              aria-label={
                medal === undefined
                  ? date(day, 'full')
                  : t({ id: 'daily.day-played', day: date(day, 'full'), medal })
              }
              aria-pressed={day === chosen}
              aria-current={day === today ? 'date' : undefined}
              onClick={() => onChoose(day)}
            >
              {index + 1}
              {medal !== undefined && medal > 0 && <Medal medal={medal} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
