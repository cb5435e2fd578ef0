import { hashText } from '../../../lib/hash'
import { seedRandom } from '../../../lib/random'
import { MAX_CAPSULES } from '../../../trainer/trainer'
import { register } from '../../progress/registering'
import { dayOf } from '../../ranch/history'
import { house, nicknamed } from '../../ranch/housing'
import type { AdventureAction, AdventureGame } from '../../state'
import type { Turn, MaybeRefusal } from '../../turn'
import type { World } from '../../world/world'
import { topOf } from '../dialogue/scene'

export function newGame(seed: number): AdventureGame {
  return {
    rules: 'adventure',
    activity: topOf('opening'),
    place: 'village',
    difficulty: 'fair',
    season: hashText(String(seed)),
    habitats: [],
    guardiansCaught: [],
    beaten: [],
    losses: [],
    lastTeam: [],
    heard: [],
    lures: [],
    escapes: [],
    coins: 0,
    bag: { capsules: { catch: MAX_CAPSULES }, berries: 2 },
    starsWaiting: 0,
    usualBag: null,
    party: [],
    ranch: [],
    seen: [],
    caught: [],
    research: { 'catch-again': [], win: [], evolve: [] },
    requests: [],
    achievements: [],
    counters: {},
    gear: [],
    decorations: [],
    outfits: ['explorer'],
    outfit: 'explorer',
    expeditionResults: [],
    ending: null,
    nextId: 1,
    random: seedRandom(seed),
  }
}

export function playStarter(turn: Turn, action: AdventureAction): MaybeRefusal {
  if (action.type !== 'choose-starter') return { code: 'starter-needed' }
  const { name, nickname } = action
  const species = turn.world.starters.find((starter) => starter.name === name)
  if (!species) return { code: 'not-a-starter' }
  const monster = nicknamed({ id: turn.newId(), name, day: dayOf(turn.today) }, nickname ?? '')
  if (!monster.ok) return monster.error
  house(turn, monster.value)
  register(turn, species)
  turn.update({ activity: topOf('partner'), place: firstPlace(turn.world) })
  turn.tell({ type: 'starter-chosen', monster: monster.value })
}

/** The first habitat with somebody to meet, so that the first catch is moments away. */
function firstPlace({ habitats, finale }: World): AdventureGame['place'] {
  return habitats.find(({ guardian }) => guardian)?.id ?? finale.habitat
}
