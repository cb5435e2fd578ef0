/** The compressor adds make-up gain of its own, and lets the front of a sudden peak through. */
const HEADROOM = 0.88

/** Leaves ordinary play untouched, and keeps a heap of sounds from clipping. Returns its input. */
export function createLimiter(destination: AudioNode): AudioNode {
  const { context } = destination
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
    channelCountMode: 'explicit',
  })
  limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(destination)
  return limiter
}
