const THRESHOLD_DB = -4;
const RATIO = 20;

/** Web Audio's compressor always adds this much gain, as its specification works it out. */
const MAKEUP_DB = -0.6 * THRESHOLD_DB * (1 - 1 / RATIO);

/** Amplitudes up to the knee pass as they are, and larger ones bend toward the ceiling. */
const KNEE = 0.7;
const CEILING = 0.97;
const CURVE_POINTS = 1025;

function softClip(amplitude: number): number {
  const excess = Math.abs(amplitude) - KNEE;
  const room = CEILING - KNEE;
  return excess <= 0 ? amplitude : Math.sign(amplitude) * (KNEE + room * Math.tanh(excess / room));
}

/** Leads `source` to the speakers through a limiter that leaves a lone sound as it is, and never clips. */
export function connectThroughLimiter(context: AudioContext, source: AudioNode): void {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD_DB,
    ratio: RATIO,
    knee: 0,
    attack: 0.002,
    release: 0.15,
  });
  const trim = new GainNode(context, { gain: 10 ** (-MAKEUP_DB / 20) });
  // A compressor lets the first instant of a burst through, so it alone promises nothing.
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, at) =>
    softClip((2 * at) / (CURVE_POINTS - 1) - 1),
  );
  source.disconnect();
  source
    .connect(compressor)
    .connect(trim)
    .connect(new WaveShaperNode(context, { curve }))
    .connect(context.destination);
}
