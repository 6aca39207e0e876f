import './lesson.css';
import type { JSX } from 'preact';
import type { Message, PlainMessageId } from '#shared/text/messages';
import { Mascot } from './mascot';
import { Picture, type PicturePainter } from './picture';
import { useText } from './text';

interface LessonProps {
  /** Paints a picture of 360 × 130 about its centre. */
  paint: PicturePainter;
  lines: readonly [PlainMessageId, PlainMessageId | Message];
}

/** A mode, which the mascot teaches in a picture and two lines. */
export function Lesson({ paint, lines }: LessonProps): JSX.Element {
  const { t } = useText();
  return (
    <div class="lesson">
      <Picture width={360} height={130} paint={paint} />
      <div class="teacher">
        <Mascot mood="happy" />
        <p>
          <strong>{t(lines[0])}</strong>
          <span class="muted">{t(lines[1])}</span>
        </p>
      </div>
    </div>
  );
}
