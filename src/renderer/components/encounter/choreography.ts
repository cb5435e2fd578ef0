import type { ThrowResult } from '@game/throw/throw'
import { ref, shallowRef } from 'vue'
import type { Likeness } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import type { Director } from '@renderer/ui/motion/playback'

export type Phase =
  | 'rustling'
  | 'appearing'
  | 'waiting'
  | 'arcing'
  | 'landing'
  | 'rocking'
  | 'caught'
  | 'breaking-free'
  | 'fleeing'

/** In milliseconds, at normal animation speed. */
export const PHASE_MS: Readonly<Record<Phase, number>> = {
  rustling: 520,
  appearing: 380,
  waiting: 0,
  arcing: 380,
  landing: 300,
  rocking: 290,
  caught: 550,
  'breaking-free': 300,
  fleeing: 450,
}

const ROCKS: Readonly<Record<ThrowResult, number>> = { caught: 2, 'broke-free': 2, fled: 1 }

/** The moves of an encounter, for a script to put in order and `EncounterStage` to show. */
export function useChoreography<Monster extends Likeness>(first: Monster) {
  const monster = shallowRef(first)
  const phase = ref<Phase>('rustling')

  function step(director: Director, next: Phase, effect?: Parameters<Director['move']>[1]) {
    phase.value = next
    return director.move(PHASE_MS[next], effect)
  }

  async function rustle(director: Director, next: Monster): Promise<void> {
    monster.value = next
    await step(director, 'rustling', 'rustle')
  }

  async function appear(director: Director): Promise<void> {
    sound.cry(monster.value)
    await step(director, 'appearing')
    phase.value = 'waiting'
  }

  /** Up to the moment at which the result shows. */
  async function throwCapsule(director: Director, result: ThrowResult): Promise<void> {
    await step(director, 'arcing', 'throw')
    await step(director, 'landing', 'land')
    for (let rock = 0; rock < ROCKS[result]; rock++) await step(director, 'rocking', 'rock')
  }

  async function clickShut(director: Director): Promise<void> {
    sound.play('caught')
    await step(director, 'caught')
  }

  async function breakFree(director: Director): Promise<void> {
    sound.play('break-free')
    await step(director, 'breaking-free')
    phase.value = 'waiting'
  }

  async function bolt(director: Director): Promise<void> {
    sound.play('flee')
    await step(director, 'fleeing')
  }

  return { monster, phase, rustle, appear, throwCapsule, clickShut, breakFree, bolt }
}
