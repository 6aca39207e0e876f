import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { fontPath } from '#shared/text/fonts';
import { fontFaults } from '../../../build/fonts/faults';
import { fontFiles } from '../../../build/fonts/subsets';

const files = new Map(await fontFiles());

function drawnOf(language, part, text) {
  const font = create(files.get(fontPath(language, part)));
  return [...text].filter((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0))).join('');
}

test('a subset has its language’s letters and those of dates, and leaves digits and other scripts to Fredoka', () => {
  expect(drawnOf('ja', 'bold', 'P7ゲ曜鬱')).toBe('ゲ曜');
  expect(drawnOf('pl', 'regular', 'P7ąŹж')).toBe('PąŹ');
  expect(drawnOf('zh-CN', 'name', '简体中文游')).toBe('简体中文');
});

test('the letters that Fredoka alone would leave undrawn are named', () => {
  expect(fontFaults('pl', undefined)).toEqual([expect.stringMatching(/^Fredoka lacks .*ą/)]);
});
