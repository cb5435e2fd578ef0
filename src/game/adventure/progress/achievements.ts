import { MAX_PARTY } from '../../trainer/trainer'
import { RARE } from '../activities/encounter/tussle'
import { ACHIEVEMENTS, DECORATIONS, type AchievementId, type Counter } from '../ids'
import { memoise } from '../../lib/memoise'
import type { AdventureGame } from '../state'
import type { Turn } from '../turn'
import type { AchievementView } from '../view-types'
import type { Species, World } from '../world/world'
import { caughtIn, typesCaught } from './census'
import { secretsFound } from './deeds'
import { tasksDone } from './research'

type Measure = (game: AdventureGame, world: World) => readonly [progress: number, needed: number]

const counting =
  (counter: Counter, needed: number, someSpecies?: (species: Species) => boolean): Measure =>
  ({ counters }, world) => [
    counters[counter] ?? 0,
    !someSpecies || rosterHas(world)(someSpecies) ? needed : 0,
  ]

const rosterHas = memoise((world: World) =>
  memoise((test: (species: Species) => boolean) => world.species.some(test)),
)

const evolves = ({ evolvesInto }: Species): boolean => evolvesInto.length > 0
const isRare = ({ rarity }: Species): boolean => rarity >= RARE
const isRarest = ({ rarity }: Species): boolean => rarity === 5
const isHard = ({ strength, rarity }: Species): boolean => strength * rarity > 2400

const nearestWholeHabitat: Measure = (game, world) =>
  world.habitats
    .map(({ id, residents }) => [caughtIn(game, world, id), residents.length] as const)
    .reduce((best, each) => (each[0] / each[1] > best[0] / best[1] ? each : best))

const typesOf = (world: World): number =>
  world.habitats.reduce((sum, { types }) => sum + types.length, 0)

const guardiansOf = (world: World): number => world.habitats.filter((each) => each.guardian).length

/** One that needs 0, such as evolving in a roster without families, is left out of that game. */
const TERMS: Record<AchievementId, readonly [coins: number, measure: Measure]> = {
  'first-catch': [20, counting('catches', 1)],
  'keen-catcher': [100, counting('catches', 50)],
  'master-catcher': [300, counting('catches', 200)],
  'full-party': [30, ({ party }) => [party.length, MAX_PARTY]],
  'busy-ranch': [100, ({ ranch }) => [ranch.length, 50]],
  'every-type': [200, (game, world) => [typesCaught(game, world), typesOf(world)]],
  'whole-habitat': [200, nearestWholeHabitat],
  'whole-index': [500, ({ caught }, world) => [caught.length, world.species.length]],
  'first-guardian': [
    50,
    (game, world) => [game.guardiansCaught.length, Math.min(guardiansOf(world), 1)],
  ],
  'every-guardian': [300, (game, world) => [game.guardiansCaught.length, guardiansOf(world)]],
  'first-evolution': [40, counting('evolutions', 1, evolves)],
  'many-evolutions': [200, counting('evolutions', 15, evolves)],
  'open-gate': [100, counting('releases', 25)],
  gleaming: [250, counting('gleamingCatches', 1)],
  'rare-finds': [150, counting('rarestCatches', 10, isRarest)],
  tiptoe: [60, counting('closeCatches', 5, isRare)],
  'berry-friend': [80, counting('berriesOffered', 10)],
  comeback: [40, counting('comebacks', 1)],
  'long-shot': [100, counting('longShots', 1, isHard)],
  streak: [100, counting('streak', 20)],
  forager: [100, counting('finds', 25)],
  'good-neighbour': [200, counting('requests', 25)],
  alluring: [60, counting('lures', 3)],
  decorator: [500, ({ decorations }) => [decorations.length, DECORATIONS.length]],
  'well-dressed': [150, ({ outfits }) => [outfits.length, 4]],
  expeditions: [200, counting('expeditions', 5)],
  'best-friends': [80, counting('fullBonds', 1)],
  duellist: [150, counting('duelsWon', 10)],
  researcher: [200, (game, world) => [tasksDone(game), Math.min(world.species.length, 50)]],
  'new-tricks': [40, counting('tricksTaught', 1)],
  'every-secret': [300, (game, world) => [secretsFound(game), world.habitats.length]],
}

export function achievementsOf(game: AdventureGame, world: World): AchievementView[] {
  return ACHIEVEMENTS.map((id) => {
    const [coins, measure] = TERMS[id]
    const [progress, needed] = measure(game, world)
    const earned = game.achievements.includes(id)
    return { id, progress: earned ? needed : Math.min(progress, needed), needed, coins, earned }
  }).filter(({ needed }) => needed > 0)
}

export function awardAchievements(turn: Turn): void {
  for (const { id, progress, needed, coins, earned } of achievementsOf(turn.game, turn.world)) {
    if (earned || progress < needed) continue
    turn.update({ achievements: [...turn.game.achievements, id] })
    turn.earn(coins)
    turn.tell({ type: 'achievement-earned', achievement: id, coins })
  }
}
