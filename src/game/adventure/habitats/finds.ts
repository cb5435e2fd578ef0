import type { HabitatId } from '../ids'
import { FINDS_PER_HABITAT, MAX_BERRIES } from '../limits'
import type { Find, HabitatState } from '../state'
import type { Turn, MaybeRefusal } from '../turn'
import { ruleOf } from './conditions'

/** Finds come with play and never with time or travel. */
const ENCOUNTERS_PER_FIND = 5
/** Where the monsters have an appetite, berries grow to match it. */
const ENCOUNTERS_PER_BERRY = 2
const BERRY_CHANCE = 0.4
const FEWEST_COINS = 5
const MOST_COINS = 25

export function scatterFirstFinds(turn: Turn, habitat: HabitatId): void {
  for (const kind of ['coins', 'berry', 'coins'] as const) place(turn, habitat, kind)
}

export function dropFindWhenDue(turn: Turn, here: HabitatState): void {
  const { habitat, finds, encounters } = here
  const isLush = ruleOf(habitat, here).id === 'appetite'
  const every = isLush ? ENCOUNTERS_PER_BERRY : ENCOUNTERS_PER_FIND
  if (encounters % every !== 0 || finds.length >= FINDS_PER_HABITAT) return
  const id = place(turn, habitat, isLush || turn.dice.fraction() < BERRY_CHANCE ? 'berry' : 'coins')
  turn.tell({ type: 'find-appeared', habitat, id })
}

export function pickUp(turn: Turn, here: HabitatState, id: number): MaybeRefusal {
  const find = here.finds.find((each) => each.id === id)
  if (!find) return { code: 'no-such-find' }
  if (find.kind === 'coins') turn.earn(find.amount)
  else {
    const berries = turn.game.bag.berries + find.amount
    if (berries > MAX_BERRIES) return { code: 'berries-full', most: MAX_BERRIES }
    turn.update({ bag: { ...turn.game.bag, berries } })
  }
  turn.updateHabitat(here.habitat, ({ finds }) => ({
    finds: finds.filter((each) => each !== find),
  }))
  turn.count('finds')
  turn.tell({ type: 'picked-up', find })
}

function place(turn: Turn, habitat: HabitatId, kind: Find['kind']): number {
  const id = turn.newId()
  const amount = kind === 'berry' ? 1 : turn.dice.integer(FEWEST_COINS, MOST_COINS)
  turn.updateHabitat(habitat, ({ finds }) => ({ finds: [...finds, { id, kind, amount }] }))
  return id
}
