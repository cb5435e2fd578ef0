import type { Feature } from '@game/roster/look'
import { computed, ref } from 'vue'
import { designFor } from '@renderer/art/creatures/casting'
import type { Design } from '@renderer/art/creatures/design'
import { asLook, isDesign } from '@renderer/art/creatures/kit'
import { useHistory } from '../workshop/history'
import { check, type Sketch } from '../workshop/sketch'
import { ageAmong, following, goesItsOwnWay, relativesOf, type Relative } from './relatives'
import { oddities, surprising } from './restyle'

interface Attempt {
  /** Absent for the automatic look. */
  readonly look?: Design
  /** The features that the player picked, which a new body leaves alone. */
  readonly chosen: ReadonlySet<Feature>
}

/** One visit to the designer. Nothing reaches the workshop until `changes` are taken. */
export function useDesigning(sketch: Sketch, sketches: readonly Sketch[]) {
  const { name, type, strength } = check(sketch).monster
  const relatives = relativesOf(sketch, sketches)
  const usual = designFor({ name, type, strength })
  const automatic = asLook({ ...usual, stage: ageAmong(relatives, usual) })
  const own = isDesign(sketch.look) ? sketch.look : undefined
  const before = own ?? automatic
  const first: Attempt = { look: own, chosen: new Set(own && oddities(own)) }

  const { present, commit, undo, canUndo } = useHistory(first)
  const areFollowing = ref(!relatives.some((relative) => goesItsOwnWay(relative, before)))
  const look = computed(() => present.value.look)
  const design = computed(() => look.value ?? automatic)

  function lookOf(relative: Relative) {
    const { look: theirs, picture } = relative.monster
    if (!areFollowing.value || picture) return theirs
    if (look.value) return following(relative, before, look.value)
    return present.value === first ? theirs : undefined
  }

  return {
    relatives,
    areFollowing,
    design,
    canUndo,
    undo,
    lookOf,
    monster: computed(() => ({ name, type, strength, look: look.value })),
    chosen: computed(() => present.value.chosen),
    choose(next: Design, feature?: Feature): void {
      const chosen = new Set([...present.value.chosen, ...(feature ? [feature] : [])])
      commit({ look: asLook(next), chosen })
    },
    surprise: (seed: number): void =>
      commit({ look: surprising(design.value, seed), chosen: new Set() }),
    makeAutomatic: (): void => commit({ chosen: new Set() }),
    /** By id. A picture would hide the look, so it is put away. */
    changes: (): Map<number, Partial<Sketch>> =>
      new Map<number, Partial<Sketch>>([
        [sketch.id, { look: look.value, picture: undefined }],
        ...relatives.map((relative) => [relative.id, { look: lookOf(relative) }] as const),
      ]),
  }
}
