import { clockwise, spacedAlong, type Curve, type Sample } from './curve'
import { cycle, dot, leftOf, plus, unit } from './geometry'
import { tubeThrough } from './sketch'

const TOWARDS_LIGHT = unit({ x: -0.6, y: -0.8 })
const SAMPLES = 48

function longestLitRun(samples: readonly Sample[]): Sample[] {
  let longest: Sample[] = []
  let run: Sample[] = []
  // Twice round, because a run may pass the point where the outline starts.
  for (const sample of [...samples, ...samples]) {
    run = dot(leftOf(sample.heading), TOWARDS_LIGHT) > 0.8 ? [...run, sample] : []
    if (run.length > longest.length) longest = run
  }
  return longest
}

/** A tapered highlight just inside the stretch of an outline that faces the light, if any does. */
export function glossOf(outline: Curve, girth: number): Curve[] {
  if (outline.open) return []
  const run = longestLitRun(spacedAlong(clockwise(outline), SAMPLES))
  if (run.length < 4) return []
  const thickness = Math.min(4.2, girth * 0.075)
  const beads = [0.35, 1, 0.45].map((swell, i) => {
    const sample = cycle(run, Math.round(((run.length - 1) * i) / 2))
    return { ...plus(sample, leftOf(sample.heading), -thickness * 1.9), radius: thickness * swell }
  })
  return [tubeThrough(beads)]
}
