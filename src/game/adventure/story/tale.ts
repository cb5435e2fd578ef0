import { HABITATS } from '../ids'
import type { AdventureGame } from '../state'
import type { World } from '../world/world'
import type { Meeting, PersonId } from './people'
import { routeOf, shareOf, voicesOf, wardedIn } from './progress'
import type { Step } from './step'

type Beat = Readonly<
  ({ meeting: Meeting } | { scene: 'notebook' | 'turn' | 'path' | 'answer'; person: PersonId }) & {
    /** It comes after this many of six voices, or after the same share of fewer. */
    voices: number
    /** A roster with fewer guardians goes without it. */
    fewest: number
  }
>

const BEATS: readonly Beat[] = [
  { meeting: 1, voices: 0, fewest: 1 },
  { meeting: 2, voices: 1, fewest: 3 },
  { scene: 'notebook', person: 'mentor', voices: 2, fewest: 2 },
  { meeting: 3, voices: 3, fewest: 2 },
  { scene: 'turn', person: 'rival', voices: 3, fewest: 0 },
  { meeting: 4, voices: 4, fewest: 2 },
  { scene: 'path', person: 'child', voices: 5, fewest: 4 },
  { meeting: 5, voices: 6, fewest: 2 },
  { scene: 'answer', person: 'mentor', voices: 6, fewest: 0 },
]

/** A beat waits for this share of the next habitat, so that catching comes between the duels. */
const SHARE_BEFORE_A_BEAT = 0.25

/** `chapter` is the number of voices that are back before it. */
type TaleStep = Step & Readonly<{ isReady: boolean; chapter: number }>

/** The main thread, from the rival's first duel to the last goodnight. */
export function taleOf(game: AdventureGame, world: World): TaleStep[] {
  const chapters = wardedIn(world).length
  const route = routeOf(game, world)
  const voices = voicesOf(game).length
  const present = route.find((habitat) => !game.guardiansCaught.includes(habitat))
  const isSettledIn =
    voices === chapters || (!!present && shareOf(game, world, present) >= SHARE_BEFORE_A_BEAT)

  const steps = BEATS.filter(({ fewest }) => chapters >= fewest).map((beat): TaleStep => {
    const chapter = Math.ceil((beat.voices * chapters) / HABITATS.length)
    const timing = { chapter, isReady: voices > chapter || (voices === chapter && isSettledIn) }
    if ('scene' in beat)
      return { scene: beat.scene, person: beat.person, place: 'village', ...timing }
    const { meeting } = beat
    return {
      scene: `rival-${meeting}`,
      person: 'rival',
      place: route[chapter] ?? route.at(-1) ?? 'village',
      duel: { opponent: { kind: 'rival', meeting }, won: `rival-${meeting}-won` },
      ...timing,
    }
  })
  const isReady = game.ending !== null
  return [
    ...steps,
    { scene: 'goodnight', person: 'mentor', place: 'village', chapter: chapters, isReady },
  ]
}
