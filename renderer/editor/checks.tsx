import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { looseCells } from '#shared/games/bubble-shooter/grid';
import { whyUnfit, type Level } from '#shared/games/bubble-shooter/levels/level';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';
import { showEditor } from '../app/files';
import { play, PRACTICE } from '../app/launch';
import { count } from '../ui/format';
import { Button } from '../ui/parts/button';
import { runTrial, TRIES, type Trial } from './bot-trial';

const ORIGIN = { label: 'Editor', go: () => void showEditor() };

function verdictOf({ played, wins }: Trial): string {
  if (played < TRIES) return 'The bot is playing…';
  if (wins.length === 0) return `The bot lost all ${TRIES} tries. A careful player may still clear it.`;
  return `It can be cleared: the bot won ${wins.length} of ${TRIES} tries, at best in ${count(Math.min(...wins), 'shot')}.`;
}

function remarkOn(level: Level): string {
  const loose = looseCells(level).length;
  return (
    whyUnfit(level) ??
    (loose > 0
      ? `Marked with “!”: ${count(loose, 'bubble')} hanging on nothing, which will fall at the start.`
      : '')
  );
}

/** Tries a level out, by hand or by the bot, and says what is wrong with it. */
export function Checks({ level }: { level: Level }): JSX.Element {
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
  return (
    <>
      <div class="row">
        <Button
          icon="play"
          isUnavailable={isUnfit}
          onPress={() => play({ game: 'bubble-shooter', maps, purpose: PRACTICE, origin: ORIGIN })}
        >
          Test
        </Button>
        <Button icon="bot" isUnavailable={isUnfit} onPress={() => setAsked(level)}>
          Ask the bot
        </Button>
      </div>
      {trial && trial.played < TRIES && (
        <progress aria-label="The bot’s tries" max={TRIES} value={trial.played} />
      )}
      <p class="muted" role="status">
        {trial ? verdictOf(trial) : remarkOn(level)}
      </p>
    </>
  );
}
