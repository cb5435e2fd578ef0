import { seedRandom } from '../lib/random'
import { MAX_CAPSULES } from '../trainer/trainer'
import { register } from './progress/registering'
import { house, nicknamed } from './ranch/housing'
import type { ActionOf, AdventureGame } from './state'
import type { Turn, MaybeRefusal } from './turn'
import { COLD_TRACKS } from './habitats/tracks'
import type { World } from './world/world'

export function newGame(seed: number): AdventureGame {
  return {
    rules: 'adventure',
    starter: null,
    place: 'village',
    grounds: [],
    encounter: null,
    guardiansCaught: [],
    guardianAway: 0,
    tracks: COLD_TRACKS,
    lures: [],
    escapes: [],
    coins: 0,
    bag: { capsules: { catch: MAX_CAPSULES }, berries: 2 },
    starsWaiting: 0,
    usualBag: null,
    party: [],
    ranch: [],
    essence: { family: [], type: [] },
    seen: [],
    caught: [],
    requests: [],
    achievements: [],
    counters: {},
    decorations: [],
    outfits: ['explorer'],
    outfit: 'explorer',
    expedition: null,
    expeditionResults: [],
    ending: null,
    nextId: 1,
    random: seedRandom(seed),
  }
}

export function chooseStarter(
  turn: Turn,
  { name, nickname }: ActionOf<'choose-starter'>,
): MaybeRefusal {
  const species = turn.world.starters.find((starter) => starter.name === name)
  if (!species) return { code: 'not-a-starter' }
  const monster = nicknamed({ id: turn.newId(), name }, nickname ?? '')
  if (!monster.ok) return monster.error
  house(turn, monster.value)
  register(turn, species)
  turn.update({ starter: name, place: firstPlace(turn.world) })
  turn.tell({ type: 'starter-chosen', monster: monster.value })
}

/** The first habitat with somebody to meet, so that the first catch is moments away. */
function firstPlace({ habitats, finale }: World): AdventureGame['place'] {
  return habitats.find(({ guardian }) => guardian)?.id ?? finale.habitat
}
