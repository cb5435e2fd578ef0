import { isGuardianDuel } from '@game/adventure/activities/duel/guardian-duels'
import { keyOf } from '@game/adventure/activities/duel/opponent'
import { habitatEncounter } from '@game/adventure/activities/encounter/encounter'
import type { AdventureEvent } from '@game/adventure/events'
import { hasCaught } from '@game/adventure/progress/census'
import type { AdventureAction, AdventureGame } from '@game/adventure/state'
import type { World } from '@game/adventure/world/world'
import type { Transition } from '@game/lib/result'
import { gainByPlanning } from './preparation'

/** A guess at a player's pace, walking and animation included. Anything else takes `other`. */
const SECONDS: Partial<Record<AdventureAction['type'], number>> & { other: number } = {
  meet: 8,
  throw: 7,
  tussle: 7,
  'field-team': 40,
  'duel-move': 10,
  'retry-duel': 10,
  'leave-duel': 10,
  talk: 8,
  'next-line': 7,
  travel: 12,
  'open-habitat': 40,
  'search-secret': 20,
  'pick-up': 4,
  buy: 10,
  'to-party': 15,
  evolve: 20,
  other: 3,
}
/** To look at the card of a species that is new. */
const SECONDS_FOR_A_DISCOVERY = 6
const CLEAR_GAIN = 0.1

interface Meeting {
  readonly isDuplicate: boolean
  /** The best plan beat plain throws by more than ten points. */
  readonly rewardsPlanning: boolean
  readonly hadNewInView: boolean
}

interface Rivalry {
  readonly isGuardian: boolean
  losses: number
}

/** What a run is judged by, gathered one action at a time. */
export class RunLog {
  /** The encounters that counted, in order. */
  readonly meetings: Meeting[] = []
  /** The count of encounters at each new species. */
  readonly discoveries: number[] = []
  readonly encountersToGuardians: number[] = []
  /** By opponent, in the order of their first duels. */
  readonly rivalries = new Map<string, Rivalry>()
  seconds = 0
  coinsEarned = 0
  coinsOnLooks = 0
  #meeting: Meeting | undefined

  constructor(private readonly world: World) {}

  record(
    before: AdventureGame,
    action: AdventureAction,
    { state, events }: Transition<AdventureGame, AdventureEvent>,
  ): void {
    const { encounters = 0 } = state.counters
    if (this.#meeting && encounters > this.meetings.length) this.meetings.push(this.#meeting)
    if (state.caught.length > before.caught.length) {
      this.discoveries.push(encounters)
      this.seconds += SECONDS_FOR_A_DISCOVERY
    }
    this.seconds += SECONDS[action.type] ?? SECONDS.other
    this.coinsEarned += Math.max(state.coins - before.coins, 0)
    if (action.type === 'buy-decoration' || action.type === 'buy-outfit') {
      this.coinsOnLooks += Math.max(before.coins - state.coins, 0)
    }
    for (const event of events) this.#note(event, state)
  }

  #note(event: AdventureEvent, game: AdventureGame): void {
    if (event.type === 'guardian-caught') this.encountersToGuardians.push(this.meetings.length)
    if (event.type === 'met' && game.activity.type === 'encounter') {
      const encounter = habitatEncounter(game, this.world, game.activity.sightingId)
      const here = game.habitats.find(({ habitat }) => habitat === game.place)
      this.#meeting = {
        isDuplicate: hasCaught(game, event.name),
        rewardsPlanning: gainByPlanning(encounter) > CLEAR_GAIN,
        hadNewInView: here?.sightings.some(({ name }) => !hasCaught(game, name)) ?? false,
      }
    }
    if (event.type === 'duel-ended') {
      const key = keyOf(event.opponent)
      const rivalry = this.rivalries.get(key) ?? {
        isGuardian: isGuardianDuel(event.opponent),
        losses: 0,
      }
      if (event.outcome !== 0) rivalry.losses++
      this.rivalries.set(key, rivalry)
    }
  }
}
