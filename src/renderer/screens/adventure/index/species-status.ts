import type { IndexStatus } from '@game/adventure/view'
import { computed } from 'vue'
import type { Form } from '@renderer/art/creatures/portrait'
import { t } from '@shared/translator'
import { useAdventure } from '../play'

/** How the index shows a species: one never seen is a nameless silhouette. */
export function useSpeciesStatus() {
  const game = useAdventure()
  const caught = computed(() => new Set(game.value.index.caught))
  const seen = computed(() => new Set(game.value.index.seen))

  function statusOf(name: string): IndexStatus {
    if (caught.value.has(name)) return 'caught'
    return seen.value.has(name) ? 'seen' : 'unseen'
  }

  const isKnown = (name: string): boolean => statusOf(name) !== 'unseen'
  const formOf = (name: string): Form => (isKnown(name) ? 'normal' : 'silhouette')
  const labelOf = (name: string): string => (isKnown(name) ? name : t('adventure.unknown'))

  return { statusOf, isKnown, formOf, labelOf }
}
