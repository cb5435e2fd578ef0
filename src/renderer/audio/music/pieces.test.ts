import { describe, expect, test } from 'vitest'
import { pitchClassOf } from '../synth/pitch'
import { arrange } from './arrange'
import { interpret } from './interpret'
import { readScore, soundingAt } from './notation'
import { METRES } from './piece'
import { PIECES } from './tunes'
import { leadVoices } from './voicing'

const TEN_MINUTES = 600
const RANGES = {
  lead: [64, 88],
  second: [55, 84],
  echo: [64, 88],
  harmony: [52, 79],
  pad: [52, 71],
  bass: [38, 57],
}

function passesFor(seconds, piece) {
  const passes = []
  for (let elapsed = 0; elapsed < seconds;) {
    elapsed += interpret(piece, passes.length).seconds
    passes.push(arrange(piece, passes.length))
  }
  return passes
}

test('each place has its own name, opening chord and tempo', () => {
  const pieces = Object.values(PIECES).map((piece) => ({
    ...piece,
    // A signature serves a major key and a minor one. The tune's first chord tells them apart.
    homeChord: readScore(piece, piece.sections.A).chords[0].tones.slice(0, 3).join(),
  }))
  for (const field of ['name', 'homeChord', 'beatsPerMinute']) {
    expect(new Set(pieces.map((piece) => piece[field])).size, field).toBe(pieces.length)
  }
})

describe.each(Object.entries(PIECES))('%s', (_place, piece) => {
  const { stepsPerBar } = METRES[piece.metre]
  const passes = passesFor(TEN_MINUTES, piece)

  describe.each(Object.entries(piece.sections))('section %s', (_name, section) => {
    test('fills whole four-bar phrases, and ends with a breath', () => {
      const score = readScore(piece, section)
      expect(score.steps % (4 * stepsPerBar)).toBe(0)
      expect(soundingAt(score.melody, score.steps - 1)).toBeUndefined()
    })

    test('leads its voices by small moves, without parallel fifths or octaves', () => {
      const chords = leadVoices(readScore(piece, section).chords)
      chords.slice(1).forEach((to, i) => {
        const before = [chords[i].bassPitch, ...chords[i].voices]
        const after = [to.bassPitch, ...to.voices]
        const moves = after.map((pitch, voice) => pitch - before[voice])
        expect(Math.max(...moves.slice(1).map(Math.abs)), `step ${to.step}`).toBeLessThanOrEqual(7)
        for (let low = 0; low < 4; low++) {
          for (let high = low + 1; high < 4; high++) {
            if (moves[low] === 0 || pitchClassOf(moves[low] - moves[high]) !== 0) continue
            if (Math.sign(moves[low]) !== Math.sign(moves[high])) continue
            expect([0, 7], `step ${to.step}`).not.toContain((after[high] - after[low]) % 12)
          }
        }
      })
    })
  })

  test('every part is on a chord note at every strong beat', () => {
    const clashes = passes.flatMap(({ score, parts }, pass) =>
      score.strongSteps.flatMap((step) =>
        parts
          .filter(({ role }) => role !== 'percussion')
          .map(({ role, notes }) => ({ pass, step, role, pitch: soundingAt(notes, step)?.pitch }))
          .filter(({ pitch }) => pitch !== undefined)
          .filter(({ pitch }) => !soundingAt(score.chords, step).tones.includes(pitch % 12)),
      ),
    )
    expect(clashes).toEqual([])
  })

  test('no two parts rub by a semitone or a minor ninth on a strong beat', () => {
    const rubs = passes.flatMap(({ score, parts }, pass) =>
      score.strongSteps.flatMap((step) => {
        const pitches = parts
          .filter(({ role }) => role !== 'percussion')
          .flatMap(({ notes }) => notes.filter((note) => soundingAt([note], step)))
          .map(({ pitch }) => pitch)
        return pitches
          .filter((pitch) => pitches.includes(pitch + 1) || pitches.includes(pitch + 13))
          .map((pitch) => ({ pass, step, pitch }))
      }),
    )
    expect(rubs).toEqual([])
  })

  test('every note is in its part’s range and inside its pass', () => {
    const strays = passes.flatMap(({ score, parts }) =>
      parts.flatMap(({ role, notes }) => {
        const [lowest, highest] = RANGES[role] ?? [0, 0]
        return notes
          .filter(
            ({ pitch, step, steps }) =>
              pitch < lowest || pitch > highest || steps <= 0 || step + steps > score.steps + 1e-9,
          )
          .map((note) => ({ role, ...note }))
      }),
    )
    expect(strays).toEqual([])
  })

  test('no pass repeats another’s notes within ten minutes, wherever they start', () => {
    const written = passesFor(6 * TEN_MINUTES, piece).map(({ parts }) =>
      JSON.stringify(parts.map(({ instrument, notes }) => [instrument.name, notes])),
    )
    written.forEach((notes, pass) => {
      expect(written.slice(pass + 1, pass + passes.length).indexOf(notes), `pass ${pass}`).toBe(-1)
    })
  })

  test('the tune passes between all the leads, and sometimes rests', () => {
    const leads = passes.map(({ parts }) => parts.find(({ role }) => role === 'lead')?.instrument)
    expect(new Set(leads)).toEqual(new Set([...piece.leads, undefined]))
  })
})
