import './index.css';
import type { JSX } from 'preact';
import type { EndingTimer } from '../../play/ending';
import type { Praise } from '../../play/praise';
import type { ModePresentation } from '../../play/presentation';
import { EndingBanner } from './ending-banner';
import { FinaleScene } from './finale-scene';
import { PraiseWord } from './praise-word';

interface Props {
  praise: Praise;
  presentation: ModePresentation;
  timer: EndingTimer | undefined;
}

/** What lies over a field to celebrate. Screen readers are told of it by announcements instead. */
export function Celebration({ praise, presentation, timer }: Props): JSX.Element {
  const ending = timer?.ending.value;
  const finale = timer?.finale.value;
  return (
    <div class="celebration" aria-hidden="true">
      <PraiseWord praise={praise} place={presentation.praisePlace} />
      {finale ? (
        <FinaleScene finale={finale} field={presentation.mode.field} />
      ) : (
        ending && <EndingBanner ending={ending} timer={timer} />
      )}
    </div>
  );
}
