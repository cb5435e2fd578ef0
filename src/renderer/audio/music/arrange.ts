import { createDice, inTurn, type Choices, type Dice } from '../dice'
import { brush, shaker, softDrum, woodblock, type Instrument } from '../synth/instruments'
import { bassPart, harmonyPart, padPart, strokesOf } from './accompaniment'
import { echoes, ornament, outline, secondVoice } from './melody'
import { readScore, type Note, type Score } from './notation'
import { METRES, type Piece } from './piece'
import { leadVoices } from './voicing'

export type Role = 'lead' | 'second' | 'echo' | 'harmony' | 'pad' | 'bass' | 'percussion'

export interface Part {
  readonly role: Role
  readonly instrument: Instrument
  readonly notes: readonly Note[]
}

/** One playing of one section. */
interface Pass {
  readonly score: Score
  readonly parts: readonly Part[]
}

type Form = Choices<keyof Piece['sections']>

/** A round is six passes in one of these orders. */
const FORMS: Choices<Form> = [
  ['A', 'A', 'B', 'C', 'A', 'B'],
  ['A', 'B', 'C', 'B', 'A', 'C'],
  ['C', 'A', 'B', 'A', 'B', 'A'],
  ['B', 'A', 'C', 'C', 'A', 'B'],
  ['A', 'C', 'A', 'B', 'A', 'C'],
]

/** Whether the tune is played, and how likely each other layer is. */
interface Texture extends Record<'ornaments' | 'second' | 'echoes' | 'pad' | 'percussion', number> {
  readonly melody: boolean
}

/** A round builds, eases, builds again, and then gives the tune a rest. */
const TEXTURES: Choices<Texture> = [
  { melody: true, ornaments: 0.1, second: 0, echoes: 0.4, pad: 0.3, percussion: 0.3 },
  { melody: true, ornaments: 0.35, second: 0.3, echoes: 0.7, pad: 0.4, percussion: 0.9 },
  { melody: true, ornaments: 0.2, second: 0.8, echoes: 0.4, pad: 1, percussion: 1 },
  { melody: true, ornaments: 0.4, second: 0, echoes: 0.8, pad: 0.4, percussion: 0.2 },
  { melody: true, ornaments: 0.3, second: 1, echoes: 0.5, pad: 0.8, percussion: 1 },
  { melody: false, ornaments: 0, second: 0, echoes: 0.7, pad: 1, percussion: 0.5 },
]

const DRUM_KIT: Readonly<Record<string, Instrument>> = {
  d: softDrum,
  s: shaker,
  b: brush,
  w: woodblock,
}
const BARS_PER_PHRASE = 4

/** Arranges the pass with this number, counted from 0. The same number gives the same music. */
export function arrange(piece: Piece, passNumber: number): Pass {
  const dice = createDice(`${passNumber} ${piece.name}`)
  const round = Math.floor(passNumber / TEXTURES.length)
  const texture = inTurn(TEXTURES, passNumber)
  const score = readScore(piece, piece.sections[inTurn(inTurn(FORMS, round), passNumber)])
  const chords = leadVoices(score.chords)
  const { stepsPerBar } = METRES[piece.metre]
  const strokes = (figures: Choices<string>) =>
    strokesOf(chooseFigures(figures, score.steps / stepsPerBar, dice), stepsPerBar)

  const lead = inTurn(piece.leads, passNumber + round)
  const partner = inTurn(piece.leads, passNumber + round + 1)
  const parts: Part[] = []
  const add = (role: Role, instrument: Instrument, notes: readonly Note[]): void => {
    if (notes.length > 0) parts.push({ role, instrument, notes })
  }

  if (texture.melody) add('lead', lead, ornament(score, texture.ornaments, dice))
  else add('second', lead, outline(score))
  if (dice.chance(texture.second)) add('second', partner, secondVoice(score))
  if (dice.chance(texture.echoes)) add('echo', partner, echoes(score))
  add('harmony', piece.harmony.instrument, harmonyPart(strokes(piece.harmony.figures), chords))
  add('bass', piece.bass.instrument, bassPart(strokes(piece.bass.figures), chords, score.scale))
  if (piece.pad && dice.chance(texture.pad)) add('pad', piece.pad, padPart(chords))
  if (piece.percussion && dice.chance(texture.percussion)) {
    const hits = strokes(piece.percussion)
    for (const [word, drum] of Object.entries(DRUM_KIT)) {
      const notes = hits.filter((hit) => hit.word === word)
      add(
        'percussion',
        drum,
        notes.map(({ step, steps }) => ({ step, steps, pitch: 0 })),
      )
    }
  }
  return { score, parts }
}

/** One figure carries each phrase, and any of them may round it off. */
function chooseFigures(figures: Choices<string>, bars: number, dice: Dice): string[] {
  const main = dice.pick(figures)
  return Array.from({ length: bars }, (_, bar) =>
    (bar + 1) % BARS_PER_PHRASE === 0 ? dice.pick(figures) : main,
  )
}
