import type { Translate } from '#shared/text/translator';

const isApple = (): boolean => /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * What a shortcut calls a key. That is what it types, but for two kinds of key that go by their place: the digits,
 * which some layouts give only with Shift, and letters that are not Latin.
 */
export function shortcutKeyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  const isAscii = /^[ -~]$/.test(key);
  return digit ?? (letter && !isAscii ? letter : key.toUpperCase());
}

/** Whether a key press is this accelerator, as `CmdOrCtrl+Shift+L`. */
export function isAccelerator(event: KeyboardEvent, accelerator: string): boolean {
  const parts = accelerator.split('+');
  return (
    shortcutKeyOf(event) === parts.at(-1) &&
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
