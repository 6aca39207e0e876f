import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { StageProvider } from '../../../renderer/stage/stage-provider';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockReturnValue();
});
afterEach(() => void vi.useRealTimers());

/** A provider on a machine that the test can change. */
function providerOn(machine: { hasGpu: boolean; broken?: string[] }) {
  const backEnds = [];
  const told = { onLost: vi.fn(), onWebGlRefused: vi.fn() };
  const provider = new StageProvider({
    ...told,
    hasGpu: () => machine.hasGpu,
    async loadBackEnd(name) {
      if (machine.broken?.includes(name)) throw new Error(`No ${name}`);
      backEnds.push({ canvas: new EventTarget(), destroy: vi.fn() });
      return backEnds.at(-1);
    },
  });
  const renderer = () => provider.stage.value?.renderer;
  async function lose() {
    const event = renderer() === 'webgl' ? 'webglcontextlost' : 'contextlost';
    provider.stage.value.canvas.dispatchEvent(new Event(event));
    expect(provider.stage.value).toBeUndefined();
    await provider.load();
    return renderer();
  }
  return { provider, backEnds, renderer, lose, ...told };
}

test.each([
  ['a GPU', { hasGpu: true }, undefined, 'webgl'],
  ['no GPU', { hasGpu: false }, undefined, 'canvas'],
  ['a GPU whose WebGL does not start', { hasGpu: true, broken: ['webgl'] }, undefined, 'canvas'],
  ['a GPU, and the canvas forced', { hasGpu: true }, 'canvas', 'canvas'],
  ['no GPU, and WebGL forced', { hasGpu: false }, 'webgl', 'webgl'],
])('a machine with %s', async (_name, machine, forced, expected) => {
  const { provider, renderer, backEnds, onWebGlRefused } = providerOn(machine);
  if (forced) await provider.force(forced);
  expect(backEnds).toEqual([]);
  await Promise.all([provider.load(), provider.load()]);
  expect([renderer(), backEnds.length, onWebGlRefused.mock.calls]).toEqual([expected, 1, []]);
});

test('a lost stage is freed and replaced, and WebGL is given up at its third loss', async () => {
  const { provider, lose, backEnds, onLost } = providerOn({ hasGpu: true });
  await provider.load();
  expect([await lose(), await lose(), await lose(), await lose()]).toEqual([
    'webgl',
    'webgl',
    'canvas',
    'canvas',
  ]);
  expect(onLost).toHaveBeenCalledTimes(4);
  expect(backEnds.map(({ destroy }) => destroy.mock.calls.length)).toEqual([1, 1, 1, 1, 0]);
});

test('a loss at each night’s sleep never costs a laptop its WebGL', async () => {
  const { provider, lose } = providerOn({ hasGpu: true });
  await provider.load();
  for (let night = 0; night < 5; night++) {
    vi.advanceTimersByTime(24 * 3_600_000);
    expect(await lose()).toBe('webgl');
  }
});

test('a GPU that does not come back is not replaced by software WebGL', async () => {
  const machine = { hasGpu: true };
  const { provider, lose } = providerOn(machine);
  await provider.load();
  machine.hasGpu = false;
  expect(await lose()).toBe('canvas');
});

test('forced WebGL that fails is told of once', async () => {
  const { provider, lose, renderer, onWebGlRefused } = providerOn({ hasGpu: false, broken: ['webgl'] });
  await provider.force('webgl');
  await provider.load();
  expect([renderer(), await lose(), onWebGlRefused.mock.calls.length]).toEqual(['canvas', 'canvas', 1]);
});

test('forcing a renderer replaces a stage that is still loading, and leaves one that is right', async () => {
  const { provider, renderer, backEnds } = providerOn({ hasGpu: true });
  await Promise.all([provider.load(), provider.force('canvas')]);
  await provider.force('canvas');
  expect(renderer()).toBe('canvas');
  expect(backEnds.map(({ destroy }) => destroy.mock.calls.length)).toEqual([1, 0]);
});

test('while nothing can be drawn there is no stage, and each load tries again', async () => {
  const machine = { hasGpu: false, broken: ['canvas'] };
  const { provider, renderer } = providerOn(machine);
  await expect(provider.load()).rejects.toThrow('No canvas');
  expect(renderer()).toBeUndefined();
  machine.broken = [];
  await provider.load();
  expect(renderer()).toBe('canvas');
});
