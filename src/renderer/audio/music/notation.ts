import { parsePitch, parsePitchClass, pitchClassOf } from '../synth/pitch'
import { METRES, type Piece, type Section } from './piece'

const HOLD = '-'
const REST = '.'
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]

/** Semitones above the root: always the root, third and fifth first. */
const QUALITIES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  sus4: [0, 5, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
}

/** A stretch of time, in steps. */
export interface Span {
  readonly step: number
  readonly steps: number
}

export interface Note extends Span {
  readonly pitch: number
}

/** Pitch classes. */
export interface Chord extends Span {
  readonly bass: number
  readonly root: number
  readonly tones: readonly number[]
}

export interface Score {
  readonly steps: number
  readonly melody: readonly Note[]
  readonly chords: readonly Chord[]
  /** The pitch classes of the key. */
  readonly scale: readonly number[]
  readonly strongSteps: readonly number[]
}

const wordsOf = (bar: string): string[] => bar.trim().split(/\s+/)

/** Reads bars of steps into the words that sound, each with its span. */
export function readSteps(text: string, stepsPerBar: number): (Span & { word: string })[] {
  const words = text.split('|').flatMap((bar) => {
    const steps = wordsOf(bar)
    if (steps.length !== stepsPerBar) throw new Error(`"${bar.trim()}" does not fill its bar`)
    return steps
  })
  return words.flatMap((word, step) => {
    if (word === HOLD || word === REST) return []
    let steps = 1
    while (words[step + steps] === HOLD) steps++
    return [{ word, step, steps }]
  })
}

function readChord(symbol: string, span: Span): Chord {
  const [, rootName = '', quality = '', bassName] =
    /^([A-G][#b]?)(\w*)(?:\/(.+))?$/.exec(symbol) ?? []
  const intervals = QUALITIES[quality]
  if (!rootName || !intervals) throw new Error(`"${symbol}" is not a chord`)
  const root = parsePitchClass(rootName)
  const tones = intervals.map((interval) => pitchClassOf(root + interval))
  return { ...span, root, tones, bass: parsePitchClass(bassName ?? rootName) }
}

export function readScore({ key, metre }: Pick<Piece, 'key' | 'metre'>, section: Section): Score {
  const { stepsPerBar, strong } = METRES[metre]
  const bars = section.chords.split('|').map(wordsOf)
  if (bars.length !== section.melody.split('|').length) {
    throw new Error('The chords and the melody differ in length')
  }
  return {
    steps: bars.length * stepsPerBar,
    scale: MAJOR_SCALE.map((interval) => pitchClassOf(parsePitchClass(key) + interval)),
    strongSteps: bars.flatMap((_, bar) => strong.map((step) => bar * stepsPerBar + step)),
    melody: readSteps(section.melody, stepsPerBar).map(({ word, ...span }) => ({
      ...span,
      pitch: parsePitch(word),
    })),
    chords: bars.flatMap((symbols, bar) => {
      const steps = stepsPerBar / symbols.length
      return symbols.map((symbol, i) =>
        readChord(symbol, { step: bar * stepsPerBar + i * steps, steps }),
      )
    }),
  }
}

/** A seventh chord leaves its root to the bass, where it can't rub against the seventh. */
export const upperTones = (chord: Chord): readonly number[] => chord.tones.slice(-3)

export const endStep = ({ step, steps }: Span): number => step + steps

export const soundingAt = <T extends Span>(spans: readonly T[], step: number): T | undefined =>
  spans.find((span) => span.step <= step && step < endStep(span))

/** The next pitch up (1) or down (-1) whose class is one of these. */
export function neighbourIn(classes: readonly number[], pitch: number, direction: number): number {
  const next = pitch + direction
  return classes.includes(pitchClassOf(next)) ? next : neighbourIn(classes, next, direction)
}

/** Whether the key's scale can decorate this chord, which it can't when the chord is borrowed. */
export const isInKey = (chord: Chord, scale: readonly number[]): boolean =>
  chord.tones.every((pitchClass) => scale.includes(pitchClass))
