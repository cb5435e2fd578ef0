/** Gaps between reflections, in seconds: unrelated lengths, so that they never form a rhythm. */
const GAPS = [0.043, 0.067, 0.101, 0.149]
const FIRST_REFLECTION = 0.26
const LATER_REFLECTIONS = 0.7
const WARMTH_HERTZ = 2400

/**
 * A small room for the price of four delays: soft reflections, left and right in turn. There is no
 * feedback, so it falls silent and is collected by itself. Returns its input.
 */
export function createRoom(destination: AudioNode): AudioNode {
  const { context } = destination
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 })
  const input = new BiquadFilterNode(context, { frequency: WARMTH_HERTZ, Q: -3 })
  let previous: AudioNode = input
  GAPS.forEach((gap, i) => {
    previous = previous
      .connect(new DelayNode(context, { delayTime: gap, maxDelayTime: gap }))
      .connect(new GainNode(context, { gain: i === 0 ? FIRST_REFLECTION : LATER_REFLECTIONS }))
    previous.connect(sides, 0, i % 2)
  })
  sides.connect(destination)
  return input
}
