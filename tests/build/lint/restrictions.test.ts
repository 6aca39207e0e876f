import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { HIDDEN_IMPORTS, MODULE_STATE, TEXT_OUTSIDE_CATALOGUE } from '../../../build/lint/restrictions';

function messagesFor(code: string) {
  const rules = {
    'no-restricted-syntax': ['error', ...TEXT_OUTSIDE_CATALOGUE, ...HIDDEN_IMPORTS, ...MODULE_STATE],
  };
  const config = { files: ['*.tsx'], languageOptions: { parser: tseslint.parser }, rules };
  return [...new Set(new Linter().verify(code, config, 'a.tsx').map(({ message }) => message))];
}

test.each([
  '<p>hello</p>',
  "<p>{'won'}</p>",
  "<p>{isWon ? t('card.you-win') : 'lost'}</p>",
  '<p>{`${count} balls`}</p>',
  '<img alt="logo" />',
  '<Button label="close" />',
  '<div aria-label={`${count} stars`} />',
  "dialog.showMessageBox({ buttons: ['Wait'] })",
  "const heading = 'GAME OVER!'",
  'const problem = `${file} is too large`',
  "label(brush, 'Level ' + level)",
])('%s bypasses the catalogue', (code) => {
  expect(messagesFor(code)).toEqual([expect.stringContaining('assets/text/en.json')]);
});

test.each([
  "<p class=\"muted small\">{t(isWon ? 'card.you-win' : 'card.game-over')}</p>",
  '<Card heading="card.paused" />',
  "throw new Error('There is no canvas.')",
  "const isKey = code === 'Escape' || code === 'ArrowLeft'",
  "import.meta.glob('./modes/*/index.tsx'); import.meta.glob('../../assets/sounds/*')",
  'function count() { let total = 0; const shown = signal(total); }',
])('%s passes', (code) => {
  expect(messagesFor(code)).toEqual([]);
});

test.each(['import(`../${name}`)', "import.meta.glob('../ui/*.tsx')"])('%s hides an import', (code) => {
  expect(messagesFor(code)).toEqual([expect.stringContaining('Name the file')]);
});

test.each(['let latest = 0', 'export const screen = signal(0)'])('%s is state in a module', (code) => {
  expect(messagesFor(code)).toEqual([expect.stringContaining('changing state')]);
});
