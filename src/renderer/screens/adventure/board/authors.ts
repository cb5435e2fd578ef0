import type { BoardRequest, Wish } from '@game/adventure/state'
import type { PersonId } from '@game/adventure/story/people'
import { keysIn, t } from '@shared/translator'

/** The board never has two requests of one kind, so nobody is on it twice. */
const AUTHORS = {
  species: 'child',
  type: 'baker',
  habitat: 'postie',
  rarity: 'bandleader',
  'first-throw': 'clockmender',
  'after-tussle': 'rancher',
  'after-berry': 'shopkeeper',
  research: 'mentor',
} as const satisfies Record<Wish['kind'], PersonId>

export const authorOf = ({ wish }: BoardRequest) => AUTHORS[wish.kind]

export function lineOf(request: BoardRequest): string {
  const lines = keysIn(`requestLines.${authorOf(request)}`)
  const line = lines[request.id % lines.length]
  return line ? t(line) : ''
}
