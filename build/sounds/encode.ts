import { createOggEncoder } from 'wasm-media-encoders';
import { CHUNK_SECONDS, OVERLAP_SECONDS } from '../../renderer/audio/chunks';
import { swell } from './synth/curves';
import { generate, SAMPLE_RATE, samplesIn, type Signal } from './synth/signal';

type OggEncoder = Awaited<ReturnType<typeof createOggEncoder>>;

const JINGLE_QUALITY = 8;
const FULL_SCALE = 32_767;
const WAV_HEADER_BYTES = 44;
/** Silence after a chunk, because decoders differ in how much of a stream's end they keep. */
const PADDING_SECONDS = 0.05;

/** A WAV file: one channel of 16-bit PCM. */
function encodeWav(signal: Signal): Buffer {
  const file = Buffer.alloc(WAV_HEADER_BYTES + 2 * signal.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // bytes in the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * signal.length, 40);
  signal.forEach((sample, at) =>
    file.writeInt16LE(Math.round(sample * FULL_SCALE), WAV_HEADER_BYTES + 2 * at),
  );
  return file;
}

/** An Ogg Vorbis stream. `quality` is Vorbis's, from −1 to 10. */
function encodeOgg(encoder: OggEncoder, signal: Signal, quality: number, serial: number): Buffer {
  // Left out, the serial number is random, and the file differs each time.
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, vbrQuality: quality, oggSerialNo: serial });
  // The encoder reuses its buffer, so each piece is copied.
  return Buffer.concat([encoder.encode([signal]).slice(), encoder.finalize().slice()]);
}

/** An effect's file, in the format that its name says. */
export async function encodeEffect(file: string, signal: Signal): Promise<Buffer> {
  return file.endsWith('.wav')
    ? encodeWav(signal)
    : encodeOgg(await createOggEncoder(), signal, JINGLE_QUALITY, 1);
}

/** A chunk of a loop, fading in and out over its overlaps. The last one ends with the loop's start. */
function chunkOf(loop: Signal, index: number): Signal {
  const start = samplesIn(index * CHUNK_SECONDS);
  const fade = swell(OVERLAP_SECONDS, OVERLAP_SECONDS, CHUNK_SECONDS + OVERLAP_SECONDS);
  const length = samplesIn(CHUNK_SECONDS + OVERLAP_SECONDS + PADDING_SECONDS);
  return generate(length, (at, t) => (loop[(start + at) % loop.length] ?? 0) * fade(t));
}

/** A music file: a loop as a chain of Ogg Vorbis streams. */
export async function encodeMusic(loop: Signal, quality: number): Promise<Buffer> {
  const count = loop.length / samplesIn(CHUNK_SECONDS);
  if (!Number.isInteger(count))
    throw new RangeError(`Music must last a multiple of ${CHUNK_SECONDS} seconds.`);
  const encoder = await createOggEncoder();
  return Buffer.concat(
    Array.from({ length: count }, (_, index) => encodeOgg(encoder, chunkOf(loop, index), quality, index + 1)),
  );
}
