import type { AdventureEvent } from '@game/adventure/events'
import type { CapsuleId, EncounterEnding } from '@game/adventure/ids'
import type { World } from '@game/adventure/world/world'
import { ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { useChoreography } from '@renderer/components/encounter/choreography'
import { t } from '@shared/translator'
import type { Director } from '@renderer/ui/motion/playback'
import { useMessages } from '@renderer/app/stores/messages'

export const ENTRANCE_MS = 1700
const GESTURE_MS = 550
const SIGH_MS = 500

type MetEvent = Omit<Extract<AdventureEvent, { type: 'met' }>, 'firstSight'>

const ENDING_LINES = {
  caught: 'encounter.caught',
  fled: 'encounter.fled',
  ran: 'encounter.ran',
  left: 'adventure.encounter.left',
  fainted: 'adventure.encounter.fainted',
  'out-of-capsules': 'adventure.encounter.outOfCapsules',
} as const

/** Turns Adventure's events into moves on the stage and a line of narration. */
export function useEncounterScript(world: World, firstName: string) {
  const stage = useChoreography(world.named(firstName))
  const line = ref('')
  const thrown = ref<CapsuleId>('catch')
  const gesture = ref<'entrance' | 'berry'>()

  const say = (key: Parameters<typeof t>[0]): void => {
    line.value = t(key, { name: stage.monster.value.name })
  }

  async function make(director: Director, next: typeof gesture.value, duration: number) {
    gesture.value = next
    await director.hold(duration)
    gesture.value = undefined
  }

  async function introduce(director: Director, { name, role, gleaming }: MetEvent): Promise<void> {
    if (role !== 'wild') {
      sound.play('guardian')
      await make(director, 'entrance', ENTRANCE_MS)
    }
    await stage.rustle(director, world.named(name))
    const ordinary = role === 'wild' ? 'encounter.appeared' : 'adventure.encounter.stands'
    say(gleaming ? 'adventure.encounter.gleaming' : ordinary)
    if (gleaming) sound.play('gleam')
    await stage.appear(director)
  }

  async function end(director: Director, ending: EncounterEnding): Promise<void> {
    say(ENDING_LINES[ending])
    if (ending === 'caught') return stage.clickShut(director)
    if (ending === 'ran') return sound.play('run')
    if (ending !== 'out-of-capsules') await stage.bolt(director)
    await director.hold(SIGH_MS)
  }

  /** `onMet` is called as the next monster of an expedition takes the stage. */
  async function play(
    director: Director,
    events: readonly (AdventureEvent | MetEvent)[],
    onMet?: () => void,
  ) {
    for (const event of events) {
      if (event.type === 'met') {
        onMet?.()
        await introduce(director, event)
      } else if (event.type === 'threw') {
        thrown.value = event.capsule
        say('encounter.threw')
        await stage.throwCapsule(director, event.result)
        if (event.result === 'broke-free') say('encounter.brokeFree')
        if (event.result !== 'caught') await stage.breakFree(director)
      } else if (event.type === 'berry-offered') {
        sound.play('berry')
        say('adventure.encounter.fed')
        await make(director, 'berry', GESTURE_MS)
      } else if (event.type === 'encounter-ended') {
        await end(director, event.ending)
        // The screen is about to change, and a skip must not hide how it ended.
        const hasOwnCard = events.some(({ type }) => type === 'caught')
        if (!hasOwnCard) useMessages().toast(line.value)
      }
    }
  }

  return { monster: stage.monster, phase: stage.phase, line, thrown, gesture, play }
}
