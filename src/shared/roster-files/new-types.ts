import { isStandardType, MONSTER_TYPES } from '@game/roster/monster'
import { plainWords } from './headings'
import type { Note } from './reading'
import { byFrequency, groupsOf } from './tally'
import { typeWordOf, typeWords } from './type-words'
import { meantBy } from './typos'

/** Shorter words are too often one letter apart by chance. */
const TELLING_LENGTH = 5
const MOST_OWN_TYPES_COMPARED = 30

/** A note for each type outside the standard ones, at the line where it first appears. */
export function noteNewTypes(
  rows: readonly { line: number; type: string }[],
  column: number,
  language = '',
): Note[] {
  const groups = groupsOf(rows, ({ type }) => type)
  const countOf = (type: string): number => groups.get(type)?.length ?? 0
  const own = byFrequency(rows.map(({ type }) => type)).filter((type) => !isStandardType(type))
  const telling = own.filter(isTelling).slice(0, MOST_OWN_TYPES_COMPARED)
  const foreign = [...typeWords()].flatMap(([spelling, { languages }]) =>
    isTelling(spelling) && languages.includes(language) ? spelling : [],
  )

  function suspected(type: string): string | undefined {
    const word = typeWordOf(type)
    if (word) return word.isDoubtful ? word.type : undefined
    const commoner = telling.filter((other) => countOf(other) > countOf(type))
    return (
      meantBy(type, [...MONSTER_TYPES, ...commoner]) ??
      typeWordOf(meantBy(plainWords(type), foreign) ?? '')?.type
    )
  }

  return [...groups].flatMap(([value, sharing]): Note | [] => {
    if (isStandardType(value)) return []
    const [{ line }] = sharing
    const result = suspected(value)
    if (!result) return { code: 'new-type', line, value }
    const fixes = Object.fromEntries(sharing.map((row) => [row.line, { [column]: result }]))
    return { code: 'typo', line, value, result, fixes }
  })
}

const isTelling = ({ length }: string): boolean => length >= TELLING_LENGTH
