import type { Art } from '@renderer/art/bitmap-cache'
import { artOf, duelPropArt, FLAME, LEAF, PUFF, SPARKLE } from '@renderer/art/gallery'
import {
  lairFloorSvg,
  lairLightSvg,
  lairWingSvg,
  voiceLightSvg,
} from '@renderer/art/props/entrances'
import type { Lair } from '@renderer/art/props/entrances'
import { sound, type Effect } from '@renderer/audio/sound'
import type { Director } from '@renderer/ui/motion/playback'

/** `GuardianEntrance` has a style for each. */
export type EntranceStep = 'hushed' | 'stirring' | 'arriving' | 'standing'

export const STEP_MS: Readonly<Record<EntranceStep, number>> = {
  // Time for its pictures to be drawn.
  hushed: 400,
  stirring: 1200,
  arriving: 1100,
  standing: 500,
}

export const wingArt = artOf('lair wing', lairWingSvg, 2 / 3)
export const floorArt = artOf('lair floor', lairFloorSvg, 4)
export const lightArt = artOf('lair light', lairLightSvg)
export const voiceArt = artOf('voice light', voiceLightSvg)

/** What is heard as each guardian stirs, and what flies as it arrives. */
export const ENTRANCES: Readonly<Record<Lair, { stir: Effect; debris: Art }>> = {
  fields: { stir: 'rustle', debris: LEAF },
  lake: { stir: 'soak', debris: duelPropArt('drop') },
  caves: { stir: 'quake', debris: duelPropArt('rock') },
  ridge: { stir: 'burn', debris: FLAME },
  marsh: { stir: 'drain', debris: duelPropArt('orb') },
  summit: { stir: 'travel', debris: PUFF },
  finale: { stir: 'gleam', debris: SPARKLE },
}

/** The call is heard even after a skip, or with reduced motion. */
export async function playEntrance(
  director: Director,
  lair: Lair,
  show: (step: EntranceStep) => void,
): Promise<void> {
  await director.move(STEP_MS.hushed)
  show('stirring')
  await director.move(STEP_MS.stirring, ENTRANCES[lair].stir)
  show('arriving')
  sound.play(`${lair}-call`)
  await director.move(STEP_MS.arriving)
  show('standing')
}
