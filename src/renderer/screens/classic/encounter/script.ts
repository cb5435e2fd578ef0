import type { ClassicEvent } from '@game/classic/events'
import { viewEncounter } from '@game/classic/view'
import { OUTCOME, type ThrowResult } from '@game/throw/throw'
import type { Monster } from '@game/roster/monster'
import { computed, ref } from 'vue'
import { sound } from '@renderer/audio/sound'
import { formatChance, joinSentences, t } from '@shared/translator'
import type { Director } from '@renderer/ui/motion/playback'
import { useLine } from '@renderer/ui/use-line'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { useChoreography } from '@renderer/components/encounter/choreography'

const ADMIRE_MS = 900
const SIGH_MS = 450

/** How the throw went, which is told by the event after it. */
function resultOf(events: readonly ClassicEvent[]): ThrowResult {
  const ending = events.find((event) => event.type === 'encounter-ended')
  if (ending?.outcome === OUTCOME.caught) return 'caught'
  return ending?.outcome === OUTCOME.fled ? 'fled' : 'broke-free'
}

/** Turns Classic's events into moves on the stage and lines of narration. */
export function useClassicScript(first: Monster) {
  const game = useGame()
  const messages = useMessages()
  const stage = useChoreography(first)
  const odds = computed(() => viewEncounter(stage.monster.value, game.roster).odds)
  /** How the last throw ended. It stays beside the next monster, so that a skip hides nothing. */
  const { line: result, say: sayResult } = useLine()
  const { line: arrival, say: sayArrival } = useLine()
  /** The thrown capsule, from when it leaves the hand until the new state is revealed. */
  const capsulesInAir = ref(0)

  function lineOf(key: 'appeared' | 'caught' | 'fled' | 'brokeFree' | 'outOfCapsules' | 'ran') {
    const { name } = stage.monster.value
    return () => t(`encounter.${key}`, { name })
  }

  async function introduce(director: Director, monster: Monster): Promise<void> {
    await stage.rustle(director, monster)
    sayArrival(lineOf('appeared'))
    const { caught, fled, rolls } = odds.value
    const chances = { caught: formatChance(caught / rolls), fled: formatChance(fled / rolls) }
    messages.announce(t('odds.spoken', chances))
    await stage.appear(director)
  }

  async function end(director: Director, outcome: number): Promise<void> {
    if (outcome === OUTCOME.ran) {
      sound.play('run')
      return messages.toast(lineOf('ran')())
    }
    if (outcome === OUTCOME.caught) {
      sayResult(lineOf('caught'))
      await stage.clickShut(director)
      return director.hold(ADMIRE_MS)
    }
    sayResult(lineOf(outcome === OUTCOME.fled ? 'fled' : 'outOfCapsules'))
    await stage.breakFree(director)
    await stage.bolt(director)
    return director.hold(SIGH_MS)
  }

  async function play(director: Director, events: readonly ClassicEvent[]): Promise<void> {
    for (const event of events) {
      if (event.type === 'threw') {
        sayResult()
        sayArrival()
        capsulesInAir.value = 1
        await stage.throwCapsule(director, resultOf(events))
      } else if (event.type === 'broke-free') {
        sayResult(lineOf('brokeFree'))
        await stage.breakFree(director)
      } else if (event.type === 'encounter-ended') {
        await end(director, event.outcome)
      } else if (event.type === 'appeared') {
        await introduce(director, event.monster)
      } else if (event.type === 'turned-back') {
        messages.toast(joinSentences(result.value, t(`encounter.${event.obstacle}`)))
      }
    }
  }

  return { monster: stage.monster, phase: stage.phase, odds, result, arrival, capsulesInAir, play }
}
