import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ATTENTION_MS, watchAttention } from '../../../renderer/actions/attention';

let window: EventTarget;
let document: EventTarget & { hidden: boolean; hasFocus: () => boolean };
let paint: (name?: string) => void;

const send = (type: string) => window.dispatchEvent(new Event(type));

beforeEach(() => {
  window = new EventTarget();
  document = Object.assign(new EventTarget(), { hidden: false, hasFocus: () => true });
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('document', document);
  vi.stubGlobal('PerformanceObserver', function (tell) {
    const observer = { observe: vi.fn(), disconnect: vi.fn() };
    paint = (name = 'first-contentful-paint') =>
      tell({ getEntriesByName: (asked) => (asked === name ? [{ name }] : []) }, observer);
    return observer;
  });
});

afterEach(() => void vi.unstubAllGlobals().useRealTimers());

test('nobody attends until the page has been painted with its content', () => {
  const isAttended = watchAttention();
  send('keydown');
  paint('first-paint');
  expect(isAttended.value).toBe(false);
  paint();
  expect(isAttended.value).toBe(true);
});

test.each(['pointermove', 'keydown', 'focusin', 'click'])('%s puts off the rest, and ends it', (type) => {
  const isAttended = watchAttention();
  paint();
  vi.advanceTimersByTime(ATTENTION_MS - 1);
  send(type);
  vi.advanceTimersByTime(ATTENTION_MS - 1);
  expect(isAttended.value).toBe(true);
  vi.advanceTimersByTime(1);
  expect(isAttended.value).toBe(false);
  send(type);
  expect(isAttended.value).toBe(true);
});

test('a window without the focus rests at once, though a pointer crosses it', () => {
  const isAttended = watchAttention();
  paint();
  document.hasFocus = () => false;
  send('blur');
  expect(isAttended.value).toBe(false);
  send('pointermove');
  expect(isAttended.value).toBe(false);
  document.hasFocus = () => true;
  send('focus');
  expect(isAttended.value).toBe(true);
});

test('a hidden window rests at once', () => {
  const isAttended = watchAttention();
  paint();
  document.hidden = true;
  document.dispatchEvent(new Event('visibilitychange'));
  expect(isAttended.value).toBe(false);
});
