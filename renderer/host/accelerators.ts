import type { Translate } from '#shared/text/translator';

const isApple = (): boolean => /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Whether a key press is this accelerator, as `CmdOrCtrl+Shift+L`. */
export function isAccelerator(event: KeyboardEvent, accelerator: string): boolean {
  const parts = accelerator.split('+');
  const key = parts.at(-1) ?? '';
  // Some layouts give a digit only with Shift, so digits go by their place.
  const isKey = event.key.toUpperCase() === key || event.code === `Digit${key}`;
  return (
    isKey &&
    !event.altKey &&
    event.shiftKey === parts.includes('Shift') &&
    (isApple() ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl')
  );
}

/** An accelerator as a menu shows it. */
export function acceleratorLabel(accelerator: string, t: Translate): string {
  return accelerator.replace(/\w+/g, (key) =>
    t({ id: 'control.shortcut-key', key: key === 'CmdOrCtrl' && isApple() ? 'Cmd' : key }),
  );
}
