// Listens to what a page sends to the speakers, from outside the product.
import type { Page } from 'playwright-core';

/** Samples in a block. Long, so that a busy page loses none. */
const BLOCK_SAMPLES = 16_384;

/** An amplitude above this counts as heard: 60 dB below full scale. */
export const AUDIBLE = 0.001;

interface Tap {
  context?: AudioContext;
  peak: number;
  recording?: { left: number[]; right: number[] };
}

declare const audioTap: Tap;

function tapInPage(blockSamples: number) {
  if ('audioTap' in window) return;
  const tap: Tap = { peak: 0 };
  Object.assign(window, { audioTap: tap });
  const { connect } = AudioNode.prototype;
  // Not a worklet, which the app's content security policy would refuse to load.
  let listener: ScriptProcessorNode | undefined;

  function listenerIn(context: AudioContext) {
    if (listener?.context === context) return listener;
    tap.context = context;
    listener = context.createScriptProcessor(blockSamples, 2, 2);
    listener.onaudioprocess = ({ inputBuffer }) => {
      const [left, right] = [inputBuffer.getChannelData(0), inputBuffer.getChannelData(1)];
      for (let at = 0; at < blockSamples; at++) {
        tap.peak = Math.max(tap.peak, Math.abs(left[at]), Math.abs(right[at]));
        tap.recording?.left.push(left[at]);
        tap.recording?.right.push(right[at]);
      }
    };
    connect.call(listener, context.destination);
    return listener;
  }

  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      connect.call(this, listenerIn(this.context));
    }
    return connect.call(this, target, ...ports);
  };
  if (window.Howler?.masterGain) connect.call(Howler.masterGain, listenerIn(Howler.ctx));
}

/** Taps the page, now and after each reload. A mixer that runs already is heard before its limiter. */
export async function tapAudio(page: Page) {
  await page.addInitScript(tapInPage, BLOCK_SAMPLES);
  await page.evaluate(tapInPage, BLOCK_SAMPLES);
}

/** The largest amplitude put out since the last call, or since the tap began. */
export function takePeak(page: Page) {
  return page.evaluate(() => {
    const { peak } = audioTap;
    audioTap.peak = 0;
    return peak;
  });
}

/** Waits until something has been heard since the last {@link takePeak}. */
export async function waitForSound(page: Page) {
  await page.waitForFunction((audible) => audioTap.peak > audible, AUDIBLE, { polling: 50 });
}

/** Waits until the page's audio context is suspended. */
export async function waitForSleep(page: Page) {
  await page.waitForFunction(() => audioTap.context?.state === 'suspended', undefined, { polling: 50 });
}

/** Does something, and records the output until at least `seconds` after it. The context must run that long. */
export async function record(page: Page, seconds: number, act: () => Promise<unknown> = async () => {}) {
  await page.evaluate(() => {
    audioTap.recording = { left: [], right: [] };
  });
  await act();
  // The block that is being filled began before now.
  const until = BLOCK_SAMPLES + (await page.evaluate(() => audioTap.recording.left.length));
  await page.waitForFunction(
    ([until, seconds]) => audioTap.recording.left.length >= until + seconds * audioTap.context?.sampleRate,
    [until, seconds],
    { polling: 50 },
  );
  // As text, which crosses from the page many times faster than arrays do.
  const text = await page.evaluate(() => {
    const { recording, context } = audioTap;
    audioTap.recording = undefined;
    return JSON.stringify({ ...recording, sampleRate: context.sampleRate });
  });
  const { left, right, sampleRate } = JSON.parse(text);
  return { left: Float32Array.from(left), right: Float32Array.from(right), sampleRate: Number(sampleRate) };
}
