import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LINE_BREAK } from '#shared/games/bubble-shooter/levels/lines';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import type { Remark } from '#shared/games/bubble-shooter/levels/rows';
import { Button } from '../../../widgets/button';
import { useText } from '../../../widgets/text';
import { keepWhatFits, mend, retype } from './changes';
import type { Work } from './work';

/** How much of a line is shown on either side of its mistake, in characters. */
const CONTEXT = 40;

/** The line that has the mistake, with that spot marked. Past its end, the mark is where a cell is missing. */
function MarkedLine({ text, fault }: { text: string; fault: Remark }): JSX.Element {
  const line = text.split(LINE_BREAK)[fault.line - 1] ?? '';
  const [before, rest] = [line.slice(0, fault.column - 1), line.slice(fault.column - 1)];
  const cell = /[\s,;]/.test(line.trim()) ? /^[^\s,;]{0,20}/u : /^.?/u;
  const spot = cell.exec(rest)?.[0] ?? '';
  return (
    <p class="marked-line" aria-hidden="true">
      {before.slice(-CONTEXT)}
      <mark>{spot || ' '}</mark>
      {rest.slice(spot.length, spot.length + CONTEXT)}
    </p>
  );
}

/** A level whose lines have a mistake, as those lines: no board could hold all that may be wrong with them. */
export function UnreadLevel({ work, lines }: { work: Work; lines: string }): JSX.Element {
  const { t } = useText();
  // What has no row at all cannot be kept as a level, and so is only here.
  const [typed, setTyped] = useState(lines);
  useLayoutEffect(() => setTyped(lines), [lines]);
  const reading = readLevelSet(typed);
  const isUnread = ({ level }: { level: number }): boolean =>
    'set' in reading && reading.set.levels[level - 1]?.unread !== undefined;
  const fault = 'cause' in reading ? reading : reading.faults.find(isUnread);

  function onInput(text: string): void {
    setTyped(text);
    if ('set' in readLevelSet(text)) work.edit(retype(text), retype);
  }

  return (
    <div class="stack unread-level">
      <div class={fault ? 'caution' : undefined} role="status">
        {fault && <MarkedLine text={typed} fault={fault} />}
        <p>{t(fault ? { id: 'editor.fault', line: fault.line, cause: fault.cause } : 'editor.mended')}</p>
      </div>
      <textarea
        aria-label={t('editor.lines')}
        aria-invalid={fault !== undefined}
        value={typed}
        spellcheck={false}
        wrap="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <div class="row">
        {fault ? (
          <Button onPress={() => work.edit(keepWhatFits)}>{t('editor.keep-what-fits')}</Button>
        ) : (
          <Button look="primary" onPress={() => work.edit(mend)}>
            {t('editor.to-board')}
          </Button>
        )}
      </div>
    </div>
  );
}
