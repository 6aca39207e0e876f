import type { Devices } from './devices';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** The keys whose mark is not in their code, as an American keyboard has them. */
const AMERICAN_MARKS: Partial<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** What a key that writes is marked with, by its `KeyboardEvent.code`; `undefined` for any other key. */
export function markOf(code: string, known: Readonly<Record<string, string>>): string | undefined {
  // A French keyboard gives its digits only with Shift, but they are still what it calls those keys.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const american = /^Key([A-Z])$/.exec(code)?.[1] ?? AMERICAN_MARKS[code];
  const mark = digit ?? (american && (known[code] ?? american));
  // The capital of ß is two letters.
  return mark?.toUpperCase().length === mark?.length ? mark?.toUpperCase() : mark;
}

/** Keeps the marks of the player's keys up to date: from the system's layout, or else from what each key types. */
export function followKeyMarks({ keyMarks }: Devices): void {
  const { keyboard } = navigator;

  async function readLayout(): Promise<void> {
    const marks = Object.fromEntries((await keyboard?.getLayoutMap()) ?? []);
    if (JSON.stringify(marks) !== JSON.stringify(keyMarks.peek())) keyMarks.value = marks;
  }

  function onKey({ code, key, shiftKey, altKey, repeat }: KeyboardEvent): void {
    const isNews =
      key.trim().length === 1 && !shiftKey && !altKey && !repeat && keyMarks.peek()[code] !== key;
    if (!isNews) return;
    // Nothing tells of a switch of layout, but for a key that types something else.
    if (keyboard) void readLayout();
    else keyMarks.value = { ...keyMarks.peek(), [code]: key };
  }

  addEventListener('keydown', onKey, { capture: true });
  if (!keyboard) return;
  addEventListener('focus', () => void readLayout());
  void readLayout();
}
