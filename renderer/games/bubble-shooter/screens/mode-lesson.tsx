import type { JSX } from 'preact';
import { boundKey } from '../../../input/hints';
import { Lesson } from '../../../ui/parts/lesson';
import { LESSON_PICTURES } from '../art/lessons';

const LINES = {
  classic: ['Match three of a kind to knock them down.', 'Clear the board before it reaches the line.'],
  journey: ['A hundred levels, in ten worlds.', 'Clear each in few shots to earn three stars.'],
  endless: ['New rows keep coming, faster and faster.', 'Big drops score the most. How long can you last?'],
} as const;

/** Teaches a mode of Bubble Shooter. */
export function ModeLesson({ mode }: { mode: string }): JSX.Element {
  if (mode === 'classic' || mode === 'journey' || mode === 'endless') {
    return <Lesson paint={LESSON_PICTURES[mode]} lines={LINES[mode]} />;
  }
  const left = (['up2', 'left2', 'down2', 'right2'] as const).map(boundKey).join(' ');
  const right = (['up', 'left', 'down', 'right'] as const).map(boundKey).join(' ');
  const second =
    mode === 'versus-friend'
      ? `Left: ${left}. Right: ${right} or the pointer.`
      : 'The first to win two rounds wins the match.';
  return (
    <Lesson
      paint={LESSON_PICTURES.versus}
      lines={['Bubbles that you cut loose land on the other board.', second]}
    />
  );
}
