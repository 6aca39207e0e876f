import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rankOf, renameEntry, type Entry } from '#shared/saved/highscores';
import { clipName } from '#shared/saved/player-name';
import { bestDaily } from '#shared/saved/progress';
import type { Session } from '../../play/session';
import { describeBest } from '../parts/describe';
import { Button } from '../../widgets/button';
import type { Message } from '#shared/text/messages';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

function NameField({ entry }: { entry: Entry }): JSX.Element {
  const { saved, navigation } = useServices();
  const { t } = useText();
  const [typed, setTyped] = useState(entry.name);

  function rename(text: string): void {
    setTyped(text);
    saved.update('highscores', (highscores) => renameEntry(highscores, entry.id, text));
  }

  return (
    <div class="row centred">
      <label class="row">
        {t('name.label')}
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
        label={t('name.keyboard')}
        onPress={() => navigation.stackDialog({ name: 'keyboard', text: typed, onChange: rename })}
      />
    </div>
  );
}

/** One line on where a finished run stands, if it can stand anywhere. */
export function useRankMessage(
  { game, mode }: LoadedMode,
  { context, isAssisted }: Session,
): Message | undefined {
  const { saved } = useServices();
  const text = useText();
  const { id, purpose } = context;
  if (purpose.kind === 'practice') return { id: 'rank.practice' };
  if (purpose.kind === 'daily') {
    const best = bestDaily(saved.progress.value, game.id, purpose.day);
    return (
      best &&
      (best.id === id ? { id: 'daily.your-best' } : { id: 'daily.best', result: describeBest(text, best) })
    );
  }
  const rank = rankOf(saved.highscores.value, id);
  if (rank === undefined) return mode.table === 'top-ten' ? { id: 'rank.none' } : undefined;
  const message: Message =
    mode.table === 'top-ten' ? { id: 'rank.place', rank } : { id: 'rank.best-of-level' };
  return isAssisted.value ? { id: 'result.assisted', result: message } : message;
}

/** A finished run's rank, and the name under which it was saved. */
export function Rank({
  runId,
  message,
}: {
  runId: string;
  message: Message | undefined;
}): JSX.Element | null {
  const { t } = useText();
  const entry = useServices().saved.highscores.value.entries.find(({ id }) => id === runId);
  if (!message) return null;
  if (!entry) return <p class="muted">{t(message)}</p>;
  return (
    <div class="rank-line">
      <strong>{t(message)}</strong>
      <NameField entry={entry} />
    </div>
  );
}
