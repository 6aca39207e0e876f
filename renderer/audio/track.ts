import { CHUNK_SECONDS, splitChunks } from './chunks';
import { discard } from './discard';

/** A start must be booked this far ahead, or the audio thread may pass it by and play it late. */
const BOOKING_SECONDS = 0.08;

/** A first chunk with less than this left is skipped: it would end before the second is decoded. */
const SHORTEST_START_SECONDS = 0.3;

/** A fade closes 63% of the gap in each time constant. After four, it is within 2% of its goal. */
const TIME_CONSTANTS_PER_FADE = 4;

/** A track that is playing. */
export interface TrackVoice {
  /** Glides to a gain, 0–1. */
  fade(gain: number, ms: number): void;
  /** Fades out, and ends. */
  stop(ms: number): void;
}

/** A music file, kept as it is on disk. Only the chunk that plays and the next one are ever decoded. */
export interface Track {
  /** Settles when it can be played, or with false when it never can. */
  loaded: Promise<boolean>;
  /** Fades in and loops, as if it had begun at `originSeconds` on the audio clock. Tracks of one origin keep time. */
  play(originSeconds: number, gain: number, fadeMs: number): TrackVoice;
  /** Frees its memory. Its voices must have been stopped, and may still fade out. */
  unload(): void;
}

/** Starts to fetch a music file, which is to be played into `destination`. */
export function loadTrack(url: string, destination: AudioNode, onError: (cause: unknown) => void): Track {
  const { context } = destination;
  const toFrame = (seconds: number): number => Math.round(seconds * context.sampleRate) / context.sampleRate;
  const fetching = fetch(url).then(async (response) => {
    if (!response.ok) throw new Error(response.statusText);
    const bytes = await response.arrayBuffer();
    return { bytes, chunks: splitChunks(new Uint8Array(bytes)) };
  });

  async function decode(index: number): Promise<AudioBuffer> {
    const { chunks } = await fetching;
    // Decoding uses its bytes up, so it is given a copy.
    return context.decodeAudioData(new Uint8Array(chunks[index % chunks.length] ?? []).buffer);
  }

  function play(originSeconds: number, gain: number, fadeMs: number): TrackVoice {
    const fader = new GainNode(context, { gain: 0 });
    const sources = new Set<AudioBufferSourceNode>();
    let goal = { gain, ms: fadeMs };
    let isStopped = false;

    function glide(fromSeconds: number): void {
      fader.gain.cancelScheduledValues(fromSeconds);
      fader.gain.setTargetAtTime(goal.gain, fromSeconds, goal.ms / 1000 / TIME_CONSTANTS_PER_FADE);
    }

    /** Books a chunk, or the rest of one that is due already. It settles when that has been played. */
    function book(buffer: AudioBuffer, index: number): Promise<void> {
      const samples = buffer.getChannelData(0).buffer;
      if (isStopped) {
        discard(samples);
        return Promise.resolve();
      }
      const dueSeconds = toFrame(originSeconds) + index * CHUNK_SECONDS;
      const startSeconds = Math.max(dueSeconds, toFrame(context.currentTime + BOOKING_SECONDS));
      const source = new AudioBufferSourceNode(context, { buffer });
      if (sources.size === 0) glide(startSeconds);
      sources.add(source);
      source.connect(fader).connect(destination);
      source.start(startSeconds, startSeconds - dueSeconds);
      return new Promise((resolve) => {
        source.onended = (): void => {
          sources.delete(source);
          source.disconnect();
          source.buffer = null;
          discard(samples);
          if (sources.size === 0) fader.disconnect();
          resolve();
        };
      });
    }

    // The end of a chunk asks for the one after the next, so no timer runs, and the page may stall for seconds.
    async function stream(): Promise<void> {
      let playing = Promise.resolve();
      const first = Math.floor(
        (context.currentTime + SHORTEST_START_SECONDS - originSeconds) / CHUNK_SECONDS,
      );
      for (let index = Math.max(0, first); !isStopped; index++) {
        const next = book(await decode(index), index);
        await playing;
        playing = next;
      }
    }

    function fade(gain: number, ms: number): void {
      goal = { gain, ms };
      if (sources.size > 0) glide(context.currentTime);
    }

    stream().catch(onError);
    return {
      fade,
      stop(ms) {
        isStopped = true;
        fade(0, ms);
        for (const source of sources) source.stop(context.currentTime + (2 * ms) / 1000);
      },
    };
  }

  const loaded = fetching.then(
    () => true,
    (cause: unknown) => {
      onError(cause);
      return false;
    },
  );
  return {
    loaded,
    play,
    unload: () =>
      void fetching.then(
        ({ bytes }) => discard(bytes),
        () => undefined,
      ),
  };
}
