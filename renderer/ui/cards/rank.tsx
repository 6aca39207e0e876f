import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf, modeOf } from '#shared/catalog';
import { rankOf, renameEntry, type Entry } from '#shared/saved/highscores';
import { clipName } from '#shared/saved/player-name';
import { bestDaily } from '#shared/saved/progress';
import { saved, update } from '../../app/saved';
import { stackDialog } from '../../app/screens';
import type { Session } from '../../play/session';
import { describeBest } from '../format';
import { Button } from '../parts/button';

function NameField({ entry }: { entry: Entry }): JSX.Element {
  const [typed, setTyped] = useState(entry.name);

  function rename(text: string): void {
    setTyped(text);
    update('highscores', (highscores) => renameEntry(highscores, entry.id, text));
  }

  return (
    <div class="row centred">
      <label class="row">
        Name
        <input
          type="text"
          autocomplete="nickname"
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget, isComposing }) => {
            if (!isComposing) currentTarget.value = clipName(currentTarget.value);
            rename(currentTarget.value);
          }}
          onBlur={() => setTyped(entry.name)}
        />
      </label>
      <Button
        icon="keyboard"
        label="On-screen keyboard"
        onPress={() => stackDialog({ name: 'keyboard', text: typed, onChange: rename })}
      />
    </div>
  );
}

/** One line on where a finished run stands, if it can stand anywhere. */
export function rankText({ context: { id, purpose }, run, isAssisted }: Session): string | undefined {
  const { table } = modeOf(run.setup);
  if (purpose.kind === 'practice') return 'Practice: this run is not on the highscores.';
  if (purpose.kind === 'daily') {
    const best = bestDaily(saved.progress.value, gameOf(run.setup.game).id, purpose.day);
    return best && (best.id === id ? 'Your best of the day!' : `Best of the day: ${describeBest(best)}`);
  }
  const rank = rankOf(saved.highscores.value, id);
  const assisted = isAssisted.value ? ' (assisted)' : '';
  if (table !== 'top-ten') return rank === undefined ? undefined : `Your best on this level!${assisted}`;
  if (rank === undefined) return 'Not in the top ten this time.';
  return `${rank === 1 ? 'New best! ' : ''}Rank ${rank}${assisted}`;
}

/** A finished run's rank, and the name under which it was saved. */
export function Rank({ session }: { session: Session }): JSX.Element | null {
  const entry = saved.highscores.value.entries.find(({ id }) => id === session.context.id);
  const text = rankText(session);
  if (!entry) return text ? <p class="muted">{text}</p> : null;
  return (
    <div class="rank-line">
      <strong>{text}</strong>
      <NameField entry={entry} />
    </div>
  );
}
