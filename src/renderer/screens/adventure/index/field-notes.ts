import type { Species, World } from '@game/adventure/world/world'
import { memoise } from '@game/lib/memoise'
import { isStandardType } from '@game/roster/monster'
import { designFor } from '@renderer/art/creatures/casting'
import type { GroupKey, MessageKey } from '@shared/locales/language'
import { keysIn } from '@shared/translator'

/** Species this close on a page of the index share no note. It is wider than a row of cards. */
export const NEIGHBOURHOOD = 8

const subjectsOf = (species: Species): GroupKey[] => [
  // Nobody knows what body a player's own picture has.
  species.picture ? 'fieldNotes.anybody' : `fieldNotes.body.${designFor(species).plan}`,
  `fieldNotes.type.${isStandardType(species.type) ? species.type : 'invented'}`,
  `fieldNotes.habitat.${species.habitat}`,
]

/**
 * Each species' notes, by name: on its body, its type and its home. They are dealt in index order,
 * the least used first, so a roster always gets the same ones and repeats as few as it can.
 */
export const fieldNotesOf = memoise((world: World): ReadonlyMap<string, readonly MessageKey[]> => {
  const dealt = new Map<string, MessageKey[]>()
  const uses = new Map<MessageKey, number>()
  const usesOf = (note: MessageKey): number => uses.get(note) ?? 0
  /** The index has a page for all, under null, and one for each type. */
  const pages = new Map<string | null, MessageKey[][]>()
  const spares = keysIn('fieldNotes.anybody')

  for (const species of world.species) {
    const notes: MessageKey[] = []
    for (const page of [null, species.type])
      pages.set(page, [...(pages.get(page) ?? []).slice(-NEIGHBOURHOOD), notes])
    const taken = new Set([null, species.type].flatMap((page) => pages.get(page)?.flat() ?? []))

    for (const subject of subjectsOf(species)) {
      const [note] = [...keysIn(subject), ...spares]
        .filter((each) => !taken.has(each) && !notes.includes(each))
        .sort((a, b) => usesOf(a) - usesOf(b))
      if (!note) continue
      notes.push(note)
      uses.set(note, usesOf(note) + 1)
    }
    dealt.set(species.name, notes)
  }
  return dealt
})
