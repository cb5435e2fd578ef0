import type { OwnedMonster } from '@game/adventure/state'
import { ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { playBack } from '@renderer/ui/motion/playback'
import { useLine } from '@renderer/ui/use-line'
import { playAdventure } from '../play'
import { nameOf } from '../words'
import type { AdventureView } from '@game/adventure/view'

export type EvolutionPhase = 'gathering' | 'evolved'

export const GATHERING_MS = 1400

export function useEvolution() {
  const phase = ref<EvolutionPhase>()
  const { line, say } = useLine()

  async function evolve(owned: OwnedMonster, into: string): Promise<void> {
    async function present(): Promise<void> {
      sound.play('evolve')
      phase.value = 'gathering'
      say(() => t('ranch.evolving', { name: nameOf(owned) }))
      await playBack((director) => director.move(GATHERING_MS))
      phase.value = 'evolved'
      say(() => t('ranch.evolved', { from: nameOf(owned), into }))
    }
    await playAdventure({ type: 'evolve', id: owned.id, into }, { present })
  }

  return { phase, line, say, evolve }
}

/** The ids of the monsters that have the bond to evolve. */
export const readyToEvolve = ({ evolutions }: AdventureView): Set<number> =>
  new Set(evolutions.map(({ id }) => id))
