import type { JSX } from 'preact';
import type { KeptRun } from '#shared/saved/runs';
import { resume } from '../../actions/launch';
import { useServices } from '../../actions/services';
import { slotOf } from '../../play/run-store';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';
import { describeRun } from '../parts/describe';

/** The kept run that would end if the player pressed Play on a session's first card. */
export function useReplacedRun({ context, run, hasBegun }: Session): KeptRun | undefined {
  const { runs } = useServices();
  return hasBegun || context.origin ? undefined : runs.runsIn(slotOf(context, run.setup))[0];
}

/** Whether Continue is the main button. Whoever asks for practice or for another level wants that. */
export function isWorthContinuing(kept: KeptRun | undefined, { run }: Session): boolean {
  return kept?.purpose.kind === 'ranked' && kept.recording.setup.level === run.setup.level;
}

/** Says that Play would end a kept run, and offers to continue that instead. */
export function ReplacedRun({ kept, session }: { kept: KeptRun; session: Session }): JSX.Element {
  const services = useServices();
  const text = useText();
  return (
    <>
      <Button
        look={isWorthContinuing(kept, session) ? 'primary' : undefined}
        onPress={() => resume(services, kept)}
      >
        {text.t({ id: 'run.continue', ...describeRun(text, kept) })}
      </Button>
      <p class="muted small">{text.t('run.play-ends-it')}</p>
    </>
  );
}
