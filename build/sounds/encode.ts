import { createOggEncoder } from 'wasm-media-encoders';
import { LOOP_MARGIN_SECONDS } from '../../renderer/audio/loop';
import { SAMPLE_RATE, samplesIn, type Signal } from './synth/signal';

const FULL_SCALE = 32_767;
const WAV_HEADER_BYTES = 44;
/** High, because what the codec gets wrong differs at the two ends of a loop, and would tick at the seam. */
const VORBIS_QUALITY = 9;

/** A WAV file: one channel of 16-bit PCM. */
export function encodeWav(signal: Signal): Buffer {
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

/** An Ogg Vorbis file of a loop, between its margins. */
export async function encodeLoop(loop: Signal): Promise<Buffer> {
  const margin = samplesIn(LOOP_MARGIN_SECONDS);
  const encoder = await createOggEncoder();
  // Left out, the serial number is random, and the file differs each time.
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, vbrQuality: VORBIS_QUALITY, oggSerialNo: 1 });
  // The encoder reuses its buffer, so each piece is copied.
  const pieces = [loop.subarray(-margin), loop, loop.subarray(0, margin)].map((part) =>
    encoder.encode([part]).slice(),
  );
  return Buffer.concat([...pieces, encoder.finalize()]);
}
