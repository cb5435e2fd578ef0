import { openDice, seedRandom } from '../../lib/random'
import { withBuiltInFamilies } from '../../roster/built-in-families'
import { RosterIndex } from '../../roster/roster-index'
import { builtIn } from '../../testing/built-in'
import { keyOf } from '../activities/duel/opponent'
import { playAdventure, startAdventure } from '../play'
import { adventureGameSchema } from '../state'
import { viewAdventure } from '../view'
import { UNTOUCHED } from '../habitats/habitat-state'
import { worldOf } from '../world/world'
import { SCENE_IDS } from '../story/script'
import { TALE } from '../story/script/tale'

export const TODAY = '2030-05-17'
export const roster = new RosterIndex(withBuiltInFamilies(builtIn.monsters))
export const world = worldOf(roster)

/** From rows of name, type, strength, rarity and, if it evolves, the names it evolves into. */
export const rosterOf = (...rows) =>
  new RosterIndex(
    rows.map(([name, type, strength, rarity, evolvesInto]) => ({
      name,
      type,
      strength,
      rarity,
      evolvesInto,
    })),
  )

export const reloaded = (game) => adventureGameSchema.parse(JSON.parse(JSON.stringify(game)))
export const typesOf = (events) => events.map(({ type }) => type)
export const eventOf = (events, type) => events.find((event) => event.type === type)

const statesByRoll = new Map()
const dice = openDice(seedRandom(1))

/** A generator whose next throw rolls this. */
function rolling(roll) {
  while (!statesByRoll.has(roll)) {
    const state = dice.state()
    statesByRoll.set(dice.integer(0, 3900), state)
  }
  return statesByRoll.get(roll)
}

/** A game in a test's hands. `play` throws on a refusal; `refusal` changes nothing. */
class Table {
  today = TODAY

  constructor(
    public roster,
    public game,
  ) {}

  get view() {
    return viewAdventure(this.game, this.roster, this.today)
  }

  play(type, fields) {
    const played = playAdventure(this.game, { type, ...fields }, this.roster, this.today)
    if (!played.ok) throw new Error(`${type} was refused: ${played.error.code}`)
    this.game = played.value.state
    return played.value.events
  }

  refusal(type, fields) {
    return playAdventure(this.game, { type, ...fields }, this.roster, this.today).error
  }

  set(fields) {
    this.game = { ...this.game, ...fields }
    return this
  }

  copy() {
    return new Table(this.roster, this.game)
  }

  /** Lets the rules catch up with fields that a test has set. */
  settle() {
    return this.play('wear', { outfit: 'explorer' }).slice(1)
  }

  /** Fills the party or the ranch from names or partial monsters, and gives their ids. */
  own(home, monsters) {
    const { nextId } = this.game
    const owned = monsters.map((monster, position) => ({
      id: nextId + position,
      ...(typeof monster === 'string' ? { name: monster } : monster),
    }))
    this.set({ [home]: owned, nextId: nextId + owned.length })
    return owned.map(({ id }) => id)
  }

  register(names) {
    return this.set({ caught: [...new Set([...this.game.caught, ...names])] })
  }

  openAll() {
    const { place } = this.game
    const guardians = worldOf(this.roster).habitats.filter(({ guardian }) => guardian)
    this.register(guardians.map(({ guardian }) => guardian.name))
    const beaten = guardians.map(({ id }) => keyOf({ kind: 'guardian', habitat: id }))
    this.set({ guardiansCaught: guardians.map(({ id }) => id), beaten }).settle()
    while (this.view.waysOn.length > 0) this.play('open-habitat', { habitat: this.view.waysOn[0] })
    this.set({ place })
    return this
  }

  /** Puts the monster in the place of its habitat's oldest sighting, and meets it. */
  face(name, fields) {
    const { habitat } = worldOf(this.roster).named(name)
    const id = this.game.nextId
    const sighting = { id, name, approach: UNTOUCHED, ...fields }
    const habitats = this.game.habitats.map((each) =>
      each.habitat === habitat ? { ...each, sightings: each.sightings.with(0, sighting) } : each,
    )
    this.set({ habitats, place: habitat, nextId: id + 1 }).play('meet', { id })
    return this
  }

  /** Throws with a set roll, and with a Catch Capsule to spare unless a capsule is named. */
  roll(roll, capsule?) {
    if (!capsule) this.set({ bag: { ...this.game.bag, capsules: { catch: 10 } } })
    return this.set({ random: rolling(roll) }).play('throw', { capsule: capsule ?? 'catch' })
  }

  catch(name, fields?) {
    return this.face(name, fields).roll(3900)
  }

  meetGuardian() {
    this.play('meet', { id: this.view.sightings.find(({ role }) => role !== 'wild').id })
    return this
  }
}

export const unbegun = (among = roster, seed = 1) => new Table(among, startAdventure(seed, among))

const ALL_BUT_THE_LAST_SCENE = SCENE_IDS.filter(
  (scene) => (scene in TALE && scene !== 'goodnight') || /-(meet|test|passed|voice)$/.test(scene),
)

/** A game just after the choice of the first starter. The story has been told, to keep out of the way. */
export function begin(among = roster, seed = 1) {
  const table = unbegun(among, seed)
  table.play('choose-starter', { name: table.view.starters[0] })
  return table.set({ activity: { type: 'roaming' }, heard: ALL_BUT_THE_LAST_SCENE })
}

export const residentsOf = (habitat) =>
  world.species.filter((species) => species.habitat === habitat).map(({ name }) => name)
