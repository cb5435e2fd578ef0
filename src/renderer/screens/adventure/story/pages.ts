import { HABITATS, type HabitatId } from '@game/adventure/ids'
import { STARTER_ID } from '@game/adventure/ranch/history'
import { circumstancesOf, rivalsPartnerOf, starterOf } from '@game/adventure/story/casting'
import { MEETINGS, type Expression, type SpeakerId } from '@game/adventure/story/people'
import { linesOf, type SceneId } from '@game/adventure/story/script'
import type { Cue } from '@game/adventure/story/script/line'
import type { AdventureView } from '@game/adventure/view'
import type { World } from '@game/adventure/world/world'
import type { Likeness } from '@renderer/art/gallery'
import { t } from '@shared/translator'

type Reader = Pick<AdventureView, 'index' | 'party' | 'ranch'> & { readonly name: string }

/** One line of a scene, with all that is drawn beside it. */
export interface Page {
  readonly text: string
  /** Null for the narrator. */
  readonly speaker: SpeakerId | null
  /** Those who have spoken lately, in the order in which they came, each as they last looked. */
  readonly company: readonly Readonly<{ id: SpeakerId; expression: Expression }>[]
  readonly creature: Likeness | undefined
  readonly cue: Cue | undefined
}

/** How many fit on a page beside the player, a monster included. */
const ROOM = 2

export const habitatOf = (scene: SceneId): HabitatId | undefined =>
  HABITATS.find((habitat) => scene.startsWith(`${habitat}-`))

function meetingOf(scene: SceneId) {
  if (scene.startsWith('rival-rematch')) return 5
  return MEETINGS.find((meeting) => scene.startsWith(`rival-${meeting}`)) ?? 1
}

/** A scene as this player reads it, with their own name and monsters in it. */
export function pagesOf(scene: SceneId, reader: Reader, world: World): Page[] {
  const { caught } = reader.index
  const owned = [...reader.party, ...reader.ranch].find(({ id }) => id === STARTER_ID)
  const starter = starterOf(caught, world)
  const rivalsPartner = rivalsPartnerOf(caught, world, meetingOf(scene))
  const guardian = world.habitats.find(({ id }) => id === habitatOf(scene))?.guardian
  const [leader] = reader.party
  const names = {
    name: reader.name,
    partner: owned?.nickname ?? starter.name,
    leader: leader?.nickname ?? leader?.name ?? starter.name,
    rivalsPartner: rivalsPartner.name,
    guardian: guardian?.name,
    finale: world.finale.name,
  }
  const creatures: Partial<Record<Cue, Likeness>> = {
    partner: owned && scene === 'goodnight' ? world.named(owned.name) : starter,
    'rivals-partner': rivalsPartner,
    finale: world.finale,
    'first-voice': world.finale,
  }

  const company = new Map<SpeakerId, Expression>()
  const lately: SpeakerId[] = []
  return linesOf(scene, circumstancesOf(caught, world)).map(({ id, speaker, expression, cue }) => {
    if (cue === 'chorus' || cue === 'lights-out') company.clear()
    if (speaker) {
      company.set(speaker, expression)
      lately.push(speaker)
    }
    // A guardian stays for the whole of its scene.
    const monster = scene.endsWith('-voice') ? guardian : cue && creatures[cue]
    const present = [...new Set(lately.toReversed())].slice(0, monster ? ROOM - 1 : ROOM)
    return {
      text: t(`script.${id}`, names),
      speaker,
      company: [...company]
        .filter(([person]) => present.includes(person))
        .map(([person, look]) => ({ id: person, expression: look })),
      creature: monster ?? undefined,
      cue,
    }
  })
}
