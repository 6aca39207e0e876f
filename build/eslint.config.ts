import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import js from '@eslint/js';
import type { Linter } from 'eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const GAME_FOLDERS = readdirSync(resolve(import.meta.dirname, '../shared/games'));
const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const NOT_IN_SHARED = [
  'node:*',
  'electron',
  'pixi.js',
  'preact',
  'howler',
  '**/renderer/**',
  '**/electron/**',
];
const NOT_IN_RENDERER = ['node:*', 'electron', '**/electron/**'];

function forbidImports(files: string, patterns: string[], ignores: string[] = []): Linter.Config {
  const message = 'Imports point only toward shared/: see docs/architecture.md.';
  const group = [...patterns, '**/build/**', '**/tests/**'];
  return {
    files: [files],
    ignores,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

function keepGamesApart(layer: string, patterns: string[]): Linter.Config[] {
  return GAME_FOLDERS.map((game) => {
    const others = GAME_FOLDERS.filter((other) => other !== game).map((other) => `**/${other}/**`);
    return forbidImports(`${layer}/games/${game}/**`, [...patterns, ...others]);
  });
}

export default defineConfig(
  globalIgnores(['out', 'dist', 'docs/reference']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: resolve(import.meta.dirname, '..') },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Take the time as an argument.' }],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: 'Its result differs between engines, and replays must not.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Multiply instead: ** differs between engines.' },
      ],
    },
  },
  forbidImports('shared/**', NOT_IN_SHARED),
  forbidImports('electron/**', ['pixi.js', 'preact', 'howler', '**/renderer/**']),
  forbidImports('renderer/**', NOT_IN_RENDERER),
  forbidImports('renderer/**', [...NOT_IN_RENDERER, 'howler'], ['renderer/audio/**']),
  keepGamesApart('shared', NOT_IN_SHARED),
  keepGamesApart('renderer', [...NOT_IN_RENDERER, 'howler']),
  {
    files: ['tests/**'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
