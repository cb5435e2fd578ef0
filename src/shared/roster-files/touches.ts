import { SIGNATURES, TRICKS } from '@game/duel/moves'
import { fitsDescription, MAX_DESCRIPTION_LENGTH } from '@game/roster/description'
import { touchesOf, type Touches } from '@game/roster/monster'
import { charactersOf } from '@game/trainer/name'
import { cleanText, excerpt } from './cells'
import { plainWords } from './headings'
import type { Field, Note, Noted } from './reading'

/** A row's description and moves. None of them is worth refusing the row for. */
export function readTouches(cellOf: (field: Field) => string, line: number): Noted<Touches> {
  const notes: Note[] = []

  function move<Move extends string>(field: 'signature' | 'trick', moves: readonly Move[]) {
    const typed = cellOf(field)
    const word = typed && plainWords(typed)
    const known = moves.find((name) => name === word)
    if (word && !known) notes.push({ code: `unknown-${field}`, line, value: excerpt(typed) })
    return known
  }

  const whole = cleanText(cellOf('description'))
  const description = fitsDescription(whole) ? whole : shortened(whole)
  if (description !== whole) notes.push({ code: 'long-description', line, value: excerpt(whole) })
  const moves = { signature: move('signature', SIGNATURES), trick: move('trick', TRICKS) }
  return [touchesOf({ description, ...moves }), notes]
}

/** The last character is left out, since the cut may have gone through it. */
const shortened = (text: string): string =>
  `${charactersOf(text.slice(0, MAX_DESCRIPTION_LENGTH)).slice(0, -1).join('').trimEnd()}…`
