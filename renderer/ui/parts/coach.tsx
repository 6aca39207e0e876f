import type { JSX } from 'preact';
import type { Live, Presentation } from '../../games/presentation';
import { controlHints } from '../../input/hints';
import { useLive } from './hud';

/** A tutorial inside the game: one prompt at a time, for the device last used. */
export function Coach({
  presentation,
  live,
}: {
  presentation: Presentation;
  live: Live<unknown>;
}): JSX.Element | null {
  const step = useLive(live, (state) => presentation.coach(state));
  if (!step) return null;
  const hasLauncher = presentation.launchers !== undefined;
  const hints = controlHints(hasLauncher);
  const [how] =
    hints.find(([, what]) => what !== 'aim' && (what === 'swap') === (step.control === 'swap')) ?? [];
  return (
    <p class={hasLauncher ? 'coach above-guide' : 'coach'}>
      <kbd>{how}</kbd> {step.purpose}
    </p>
  );
}
