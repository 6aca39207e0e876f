import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { looseCells } from '#shared/games/bubble-shooter/board/grid';
import { whyUnfit, type Level } from '#shared/games/bubble-shooter/levels/level';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';
import { Button } from '../../../widgets/button';
import { runTrial, TRIES, type Trial } from './bot-trial';
import type { EditedLevel } from './changes';
import type { Message } from '#shared/text/messages';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

function verdictOf({ played, wins }: Trial): Message {
  if (played < TRIES) return { id: 'editor.bot-playing' };
  if (wins.length === 0) return { id: 'editor.bot-lost', tries: TRIES };
  return { id: 'editor.bot-won', wins: wins.length, tries: TRIES, shots: Math.min(...wins) };
}

function remarkOn(level: EditedLevel): Message | undefined {
  // Its lines are shown, with their own remark.
  if (level.unread !== undefined) return undefined;
  const cut = level.cutOff?.flat().filter((cell) => cell !== null).length ?? 0;
  if (cut > 0) return { id: 'editor.cut-off', count: cut };
  const count = looseCells(level).length;
  return whyUnfit(level) ?? (count > 0 ? { id: 'editor.loose', count } : undefined);
}

/** Tries a level out, by hand or by the bot, and says what is wrong with it. */
export function Checks({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const level = work.level.value;
  const [asked, setAsked] = useState<Level | undefined>(undefined);
  const [trial, setTrial] = useState<Trial | undefined>(undefined);
  const isUnfit = whyUnfit(level) !== undefined;
  const maps = printLevel(level);
  useEffect(() => {
    const stop = new AbortController();
    setTrial(asked === level ? { played: 0, wins: [] } : undefined);
    if (asked === level) void runTrial(maps, setTrial, stop.signal);
    return () => stop.abort();
  }, [asked, level]);
  const remark = trial ? verdictOf(trial) : remarkOn(level);
  return (
    <>
      <div class="row">
        <Button icon="play" isUnavailable={isUnfit} onPress={() => work.tools.test(maps)}>
          {t('editor.test')}
        </Button>
        <Button icon="bot" isUnavailable={isUnfit} onPress={() => setAsked(level)}>
          {t('editor.ask-bot')}
        </Button>
      </div>
      {trial && trial.played < TRIES && (
        <progress aria-label={t('editor.bot-tries')} max={TRIES} value={trial.played} />
      )}
      <p class="muted" role="status">
        {remark && t(remark)}
      </p>
    </>
  );
}
