import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { charactersOf, clipName } from '#shared/saved/player-name';
import { Button } from '../../widgets/button';
import { Panel } from './panel';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

/** Name entry for a gamepad or a pointer. It takes real keys too. */
export function NameKeyboard({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const { closeDialog } = useServices().navigation;
  const { t } = useText();
  const [typed, setTyped] = useState(text === t('players.unnamed') ? '' : text);
  const [isUpper, setUpper] = useState(true);
  const lastRow = useRef<HTMLDivElement>(null);

  function change(next: string): void {
    setTyped(clipName(next));
    onChange(clipName(next));
  }

  const erase = (): void => change(charactersOf(typed).slice(0, -1).join(''));

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey, metaKey } = event;
    // Windows tells of AltGr, which types, as Ctrl and Alt together.
    if (metaKey || ctrlKey !== altKey) return;
    if (key === 'Backspace') erase();
    else if (charactersOf(key).length === 1) change(typed + key);
    else return;
    event.preventDefault();
    // Whoever types expects Enter to finish.
    lastRow.current?.querySelector<HTMLElement>(':scope > :last-child')?.focus();
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  });

  return (
    <Panel heading="name.title" size="small">
      <output class="typed-name" aria-label={t('name.so-far')}>
        {typed}
      </output>
      <div class="letters">
        {charactersOf(t(isUpper ? 'name.letters' : 'name.small-letters')).map((letter, index) => (
          <Button key={index} isMain={index === 0} onPress={() => change(typed + letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div ref={lastRow} class="row centred answers">
        <button type="button" aria-pressed={isUpper} onClick={() => setUpper(!isUpper)}>
          {t('name.capitals')}
        </button>
        <Button onPress={() => change(`${typed} `)}>{t('name.space')}</Button>
        <Button onPress={erase}>{t('name.delete')}</Button>
        <Button onPress={closeDialog}>{t('name.done')}</Button>
      </div>
    </Panel>
  );
}
