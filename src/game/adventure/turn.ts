import { openDice, type Dice } from '../lib/random'
import type { Transition } from '../lib/result'
import { withoutLastRelease } from '../trainer/last-release'
import type { AdventureEvent, AdventureRefusal } from './events'
import type { Counter, HabitatId } from './ids'
import type { AdventureGame, HabitatState } from './state'
import { cappedSum } from './tally'
import type { World } from './world/world'

/** What a rule returns: why it is refused, or nothing once it has played out on the turn. */
export type MaybeRefusal = AdventureRefusal | undefined

/**
 * One action being played out. Rules replace `game` step by step and never change one in place,
 * so a refused turn is simply thrown away.
 */
export class Turn {
  readonly dice: Dice
  readonly #events: AdventureEvent[] = []
  #game: AdventureGame

  constructor(
    readonly before: AdventureGame,
    readonly world: World,
    readonly today: string,
  ) {
    this.#game = before
    this.dice = openDice(before.random)
  }

  get game(): AdventureGame {
    return this.#game
  }

  update(change: Partial<AdventureGame>): void {
    this.#game = { ...this.#game, ...change }
  }

  /** Ends the time in which the last release can be undone. */
  settleRelease(): void {
    this.#game = withoutLastRelease(this.#game)
  }

  /** What the first turn sets up was always there, for the player, and is no news. */
  get isFirst(): boolean {
    return this.before.caught.length === 0
  }

  updateHabitat(habitat: HabitatId, change: (state: HabitatState) => Partial<HabitatState>): void {
    this.update({
      habitats: this.game.habitats.map((each) =>
        each.habitat === habitat ? { ...each, ...change(each) } : each,
      ),
    })
  }

  tell(event: AdventureEvent): void {
    this.#events.push(event)
  }

  count(counter: Counter, amount = 1): void {
    const { counters } = this.game
    this.update({ counters: { ...counters, [counter]: cappedSum(counters[counter] ?? 0, amount) } })
  }

  earn(coins: number): void {
    this.update({ coins: cappedSum(this.game.coins, coins) })
  }

  spend(cost: number): MaybeRefusal {
    const held = this.game.coins
    if (cost > held) return { code: 'not-enough-coins', cost, held }
    this.update({ coins: held - cost })
  }

  newId(): number {
    const id = this.game.nextId
    this.update({ nextId: id + 1 })
    return id
  }

  finish(): Transition<AdventureGame, AdventureEvent> {
    return { state: { ...this.game, random: this.dice.state() }, events: this.#events }
  }
}
