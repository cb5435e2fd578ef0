import type { RunView, StopView } from '@game/gauntlet/view-types'
import { DEFAULT_LOOK, seededLook } from '@game/trainer/look'
import { useGame } from '@renderer/app/stores/game'
import type { Character } from '@renderer/art/people/character'

const WAYFARERS = ['gardener', 'sailor', 'miner', 'ember', 'mountaineer'] as const

export const PEDLAR: Character = {
  look: { ...DEFAULT_LOOK, skin: 'bronze', hair: 'locs', eyes: 'sleepy', ears: 'earrings' },
  outfit: 'mystic',
}

export const TUTOR: Character = {
  look: {
    ...DEFAULT_LOOK,
    skin: 'sand',
    hair: 'topknot',
    hairColour: 'silver',
    glasses: 'round',
    hat: 'off',
  },
  outfit: 'gardener',
}

/** The same seed has the same people on its trail. A guardian comes alone. */
export function duellistAt(seed: number, leg: number, stop: StopView): Character | undefined {
  if (stop.kind !== 'duel' && stop.kind !== 'champion') return undefined
  const wayfarer = WAYFARERS[(seed + leg + 2 * stop.lane) % WAYFARERS.length] ?? 'explorer'
  return {
    look: seededLook(`${seed} ${leg} ${stop.lane}`),
    outfit: stop.kind === 'champion' ? 'champion' : wayfarer,
  }
}

/** The stop that the player has come to, and whoever duels there. */
export function meetingOf({ seed, legs, path }: RunView) {
  const leg = path.length - 1
  const stop = legs[leg]?.find(({ lane }) => lane === path[leg])
  return { stop, duellist: stop && duellistAt(seed, leg, stop) }
}

export function player(): Character {
  const { trainer } = useGame()
  const outfit = trainer?.game.rules === 'adventure' ? trainer.game.outfit : 'explorer'
  return { look: trainer?.look ?? DEFAULT_LOOK, outfit }
}
