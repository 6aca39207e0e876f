import type { JSX } from 'preact';
import { useControlNames } from '../../input/control-names';
import type { LiveProps, ModePresentation } from '../../play/presentation';
import { useLive } from '../../widgets/hud';
import { RichText } from '../../widgets/text';

/** A tutorial inside the game: one prompt at a time, for the device last used. */
export function Coach({
  presentation,
  live,
}: LiveProps<unknown> & { presentation: ModePresentation }): JSX.Element | null {
  const names = useControlNames();
  const step = useLive(live, (state) => presentation.coach(state));
  const message = step && names.hint(step);
  return message ? (
    <p class="coach">
      <RichText message={message} />
    </p>
  ) : null;
}
