import { pitchClassOf, pitchFrom } from '../synth/pitch'
import { upperTones, type Chord } from './notation'

export const LOWEST_BASS = 40
const LOWEST_VOICE = 52
const HIGHEST_VOICE = 71
const CENTRE = 61
const WIDEST_GAP = 9

const PARALLEL_COST = 40
const DRIFT_COST = 0.15

export interface VoicedChord extends Chord {
  readonly bassPitch: number
  /** Three pitches, from the bottom. */
  readonly voices: readonly number[]
}

interface Path {
  readonly cost: number
  readonly chords: readonly VoicedChord[]
}

/** Finds the voicing of a whole progression that moves least, without parallel fifths or octaves. */
export function leadVoices(chords: readonly Chord[]): readonly VoicedChord[] {
  let paths: Path[] = [{ cost: 0, chords: [] }]
  for (const chord of chords) {
    paths = voicingsOf(chord).map((voiced) => cheapest(paths.map((path) => extend(path, voiced))))
  }
  return cheapest(paths).chords
}

const cheapest = (paths: readonly Path[]): Path =>
  paths.reduce((best, path) => (path.cost < best.cost ? path : best))

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

function extend({ cost, chords }: Path, next: VoicedChord): Path {
  const previous = chords.at(-1)
  const drift = sum(next.voices.map((voice) => Math.abs(voice - CENTRE))) * DRIFT_COST
  return {
    cost: cost + drift + (previous ? moveCost(previous, next) : 0),
    chords: [...chords, next],
  }
}

function moveCost(from: VoicedChord, to: VoicedChord): number {
  const before = [from.bassPitch, ...from.voices]
  const lines = [to.bassPitch, ...to.voices].map((pitch, i) => ({
    pitch,
    move: pitch - (before[i] ?? pitch),
  }))
  const parallels = lines.flatMap((lower, i) =>
    lines
      .slice(i + 1)
      .filter((upper) => upper.move !== 0 && upper.move === lower.move)
      .filter((upper) => [0, 7].includes(pitchClassOf(upper.pitch - lower.pitch))),
  )
  return sum(lines.map(({ move }) => Math.abs(move))) + parallels.length * PARALLEL_COST
}

function voicingsOf(chord: Chord): VoicedChord[] {
  const bassPitch = pitchFrom(LOWEST_BASS, chord.bass)
  let voicings: number[][] = [[]]
  for (const pitchClass of upperTones(chord)) {
    const low = pitchFrom(LOWEST_VOICE, pitchClass)
    const pitches = [low, low + 12].filter((pitch) => pitch <= HIGHEST_VOICE)
    voicings = voicings.flatMap((voices) => pitches.map((pitch) => [...voices, pitch]))
  }
  return voicings
    .map((voices) => voices.toSorted((a, b) => a - b))
    .filter((voices) => voices.every((voice, i) => voice - (voices[i - 1] ?? voice) <= WIDEST_GAP))
    .map((voices) => ({ ...chord, bassPitch, voices }))
}
