import type { AdventureEvent } from '@game/adventure/events'
import type { CapsuleId, EncounterEnding } from '@game/adventure/ids'
import type { AdventureEncounterView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import type { Position } from '@game/duel/position'
import { ref, shallowRef, proxyRefs } from 'vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { HEART, SPARKLE } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { beatsOf, type Beat, type Pose } from '@renderer/components/duel/beats'
import { eventsText } from '@renderer/components/duel/narration'
import { useChoreography } from '@renderer/components/encounter/choreography'
import { t } from '@shared/translator'
import type { Director } from '@renderer/ui/motion/playback'
import { useLine } from '@renderer/ui/use-line'
import { useMessages } from '@renderer/app/stores/messages'

const FEEDING_MS = 550
const SIGH_MS = 500

type EventOf<Type> = Extract<AdventureEvent, { type: Type }>

const ENDING_LINES = {
  caught: 'encounter.caught',
  fled: 'encounter.fled',
  ran: 'encounter.ran',
  left: 'adventure.encounter.left',
  fainted: 'adventure.encounter.fainted',
  'out-of-capsules': 'adventure.encounter.outOfCapsules',
} as const

type Reaction = 'amazed' | 'urging' | 'startled' | 'delighted' | 'sorry'

/** How the partner takes what happens. Each lasts until the next. */
export const REACTIONS: Readonly<Record<Reaction, { pose: Pose | 'cheer'; burst?: Art }>> = {
  amazed: { pose: 'hop', burst: SPARKLE },
  urging: { pose: 'brace' },
  startled: { pose: 'flinch' },
  delighted: { pose: 'cheer', burst: HEART },
  sorry: { pose: 'droop' },
}

/** Turns Adventure's events into moves on the stage and a line of narration. */
export function useEncounterScript(world: World, firstName: string) {
  const stage = useChoreography(world.named(firstName))
  const { line, say: tell } = useLine()
  const thrown = ref<CapsuleId>('catch')
  const reaction = ref<Reaction>()
  const isFeeding = ref(false)
  const beat = shallowRef<Beat>()
  /** The tussle as far as it has been played, while the view is still behind. */
  const position = shallowRef<Position>()

  const say = (key: Parameters<typeof t>[0]): void => {
    const { name } = stage.monster.value
    tell(() => t(key, { name }))
  }

  async function introduce(
    director: Director,
    { name, role, gleaming, isNew }: AdventureEncounterView,
  ): Promise<void> {
    reaction.value = undefined
    await stage.rustle(director, world.named(name))
    const ordinary = role === 'wild' ? 'encounter.appeared' : 'adventure.encounter.stands'
    say(gleaming ? 'adventure.encounter.gleaming' : ordinary)
    if (gleaming) sound.play('gleam')
    if (isNew || gleaming) reaction.value = 'amazed'
    await stage.appear(director)
  }

  async function throwCapsule(director: Director, { capsule, result }: EventOf<'threw'>) {
    thrown.value = capsule
    reaction.value = 'urging'
    say('encounter.threw')
    await stage.throwCapsule(director, result)
    if (result === 'caught') return
    reaction.value = 'startled'
    if (result === 'broke-free') say('encounter.brokeFree')
    await stage.breakFree(director)
    reaction.value = undefined
  }

  async function feed(director: Director): Promise<void> {
    sound.play('berry')
    say('adventure.encounter.fed')
    isFeeding.value = true
    await director.hold(FEEDING_MS)
    isFeeding.value = false
  }

  async function tussle(director: Director, { before, events }: EventOf<'tussled'>) {
    reaction.value = undefined
    // Nobody wins or loses a tussle.
    const blows = events.filter(({ type }) => type !== 'end')
    tell(() => eventsText(before, blows))
    for (const next of beatsOf({ before, events })) {
      beat.value = next
      position.value = next.position
      await director.hold(next.milliseconds, next.sound)
    }
    beat.value = undefined
  }

  async function end(director: Director, ending: EncounterEnding): Promise<void> {
    say(ENDING_LINES[ending])
    if (ending === 'ran') return sound.play('run')
    reaction.value = ending === 'caught' ? 'delighted' : 'sorry'
    if (ending === 'caught') return stage.clickShut(director)
    if (ending !== 'out-of-capsules') await stage.bolt(director)
    await director.hold(SIGH_MS)
  }

  async function play(director: Director, events: readonly AdventureEvent[]): Promise<void> {
    for (const event of events) {
      if (event.type === 'threw') await throwCapsule(director, event)
      else if (event.type === 'berry-offered') await feed(director)
      else if (event.type === 'tussled') await tussle(director, event)
      else if (event.type === 'encounter-ended') {
        await end(director, event.ending)
        // The screen is about to change, and a skip must not hide how it ended.
        const hasOwnCard = events.some(({ type }) => type === 'caught')
        if (!hasOwnCard) useMessages().toast(line.value)
      }
    }
  }

  const { monster, phase } = stage
  return proxyRefs({
    monster,
    phase,
    line,
    tell,
    thrown,
    reaction,
    isFeeding,
    beat,
    position,
    introduce,
    play,
  })
}

export type EncounterScript = ReturnType<typeof useEncounterScript>
