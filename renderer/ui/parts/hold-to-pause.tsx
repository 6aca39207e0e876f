import './hold-to-pause.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Message } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { useControlNames } from '../../input/control-names';
import { Icon } from '../../widgets/icon';
import { RichText, useText } from '../../widgets/text';

const HINT_MS = 3000;

function useHint(): Message {
  const names = useControlNames();
  const { last, settings } = useServices().devices;
  if (last.value === 'pointer' || last.value === 'touch') return { id: 'guard.hold-button' };
  const control = last.value === 'gamepad' ? names.button(settings.value.buttons.pause) : names.key('Escape');
  return { id: 'guard.hold', control };
}

/** The pause button of a guarded run: its ring fills during a hold, and a tap brings up a hint. */
export function HoldToPause(): JSX.Element {
  const { devices, notices, navigation } = useServices();
  const { t } = useText();
  const { progress, tries } = devices.guard;
  const hint = useHint();
  const [isHinting, setHinting] = useState(false);
  useEffect(() => {
    if (tries.peek() === 0) return undefined;
    if (!isHinting) notices.announce(hint);
    setHinting(true);
    const timer = setTimeout(() => setHinting(false), HINT_MS);
    return () => clearTimeout(timer);
  }, [tries.value]);
  return (
    <div class="hold-to-pause">
      {isHinting && (
        <p aria-hidden="true">
          <RichText message={hint} />
        </p>
      )}
      <div data-hold-to-pause class={isHinting ? 'tried' : ''} style={{ '--held': progress.value }}>
        <Icon name="pause" />
      </div>
      {/* A screen reader cannot hold a button, so it has one that no pointer or key can reach. */}
      <button type="button" class="spoken" tabIndex={-1} onClick={navigation.pause}>
        {t('action.pause')}
      </button>
    </div>
  );
}
