import './sidelines.css';
import type { JSX } from 'preact';
import type { Celebrations } from '../../play/celebrations';
import type { FrameSource } from '../../play/frame-source';
import type { LiveProps, ModePresentation } from '../../play/presentation';
import { Session } from '../../play/session';
import type { Mood } from '../../theme/mascot';
import { useLive } from '../../widgets/hud';
import { Mascot } from '../../widgets/mascot';
import { useText } from '../../widgets/text';
import { BestPlaque } from './best-plaque';

interface Props extends LiveProps<unknown> {
  presentation: ModePresentation;
  source: FrameSource;
  celebrations: Celebrations;
}

function Onlooker({ live, presentation, celebrations }: Props): JSX.Element {
  const text = useText();
  const isNearLoss = useLive(live, (state) => presentation.isNearLoss(state));
  const cardMood = useLive(live, (state) =>
    presentation.mode.rules.phase(state) === 'playing' ? undefined : presentation.card(state, text).mood,
  );
  const inPlay: Mood = isNearLoss ? 'fretting' : 'happy';
  return <Mascot mood={cardMood ?? (celebrations.praise.feat.value ? 'cheering' : inPlay)} />;
}

/** What stands beside a field where there is room: the best to beat, and the mascot if it is not on the field. */
export function Sidelines(props: Props): JSX.Element {
  const { presentation, source } = props;
  return (
    <>
      <div class="sideline left">
        {source instanceof Session && <BestPlaque {...props} session={source} />}
      </div>
      <div class="sideline right">{!presentation.hasMascotOnField && <Onlooker {...props} />}</div>
    </>
  );
}
