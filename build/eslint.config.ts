import { resolve } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { HIDDEN_IMPORTS, MODULE_STATE, TEXT_OUTSIDE_CATALOGUE } from './lint/restrictions';

const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const IN_PRODUCT = [...TEXT_OUTSIDE_CATALOGUE, ...HIDDEN_IMPORTS, ...MODULE_STATE];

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
  { files: ['electron/**', 'renderer/**'], rules: { 'no-restricted-syntax': ['error', ...IN_PRODUCT] } },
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
        ...IN_PRODUCT,
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Multiply instead: ** differs between engines.' },
      ],
    },
  },
  {
    files: ['tests/**'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
