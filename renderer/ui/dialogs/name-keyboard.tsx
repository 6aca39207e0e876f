import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { charactersOf, clipName, DEFAULT_NAME } from '#shared/saved/player-name';
import { closeDialog } from '../../app/screens';
import { Button } from '../parts/button';
import { Panel } from './panel';

const KEYS = charactersOf('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!');

/** Name entry for a gamepad or a pointer. */
export function NameKeyboard({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): JSX.Element {
  const [typed, setTyped] = useState(text === DEFAULT_NAME ? '' : text);
  const [isUpper, setUpper] = useState(true);

  function change(next: string): void {
    setTyped(clipName(next));
    onChange(clipName(next));
  }

  return (
    <Panel heading="Your name" size="small">
      <output class="typed-name" aria-label="Name so far">
        {typed}
      </output>
      <div class="letters">
        {KEYS.map((key, index) => {
          const letter = isUpper ? key : key.toLowerCase();
          return (
            <Button key={key} isMain={index === 0} onPress={() => change(typed + letter)}>
              {letter}
            </Button>
          );
        })}
      </div>
      <div class="row centred">
        <button type="button" aria-pressed={isUpper} onClick={() => setUpper(!isUpper)}>
          Capitals
        </button>
        <Button onPress={() => change(`${typed} `)}>Space</Button>
        <Button onPress={() => change(charactersOf(typed).slice(0, -1).join(''))}>Delete</Button>
        <Button onPress={closeDialog}>Done</Button>
      </div>
    </Panel>
  );
}
