import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { medalFor, MEDALS, type MedalScores } from '#shared/engine/medals';
import { useServices } from '../../actions/services';
import type { Celebrations } from '../../play/celebrations';
import type { LiveProps, ModePresentation } from '../../play/presentation';
import { useLive } from '../../widgets/hud';
import { Medal } from '../../widgets/medal';
import { RichText } from '../../widgets/text';

interface Props extends LiveProps<unknown> {
  medals: MedalScores;
  presentation: ModePresentation;
  celebrations: Celebrations;
}

/** The HUD's badge of the medal that comes next. It praises each one as it is reached. */
export function NextMedal({ live, medals, presentation, celebrations }: Props): JSX.Element {
  const { announce } = useServices().notices;
  const medal = useLive(live, (state) => medalFor(presentation.mode.rules.outcome(state).score, medals));
  const praised = useRef(medal);
  useLayoutEffect(() => {
    if (medal <= praised.current) return;
    praised.current = medal;
    const word = { id: 'daily.result', medal } as const;
    celebrations.notice({ word, size: 2, place: presentation.praisePlace, sound: 'record' });
    announce(word);
  }, [medal]);
  const score = medals[medal];
  const shown = Math.min(medal + 1, MEDALS.length);
  return (
    <span class="badge next-medal">
      <Medal medal={shown} />{' '}
      <RichText
        message={
          score === undefined
            ? { id: 'daily.result', medal }
            : { id: 'daily.medal-at', medal: { id: 'daily.medal', medal: shown }, score }
        }
      />
    </span>
  );
}
