import type { Ref } from 'vue'
import type { Likeness } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { playBack } from '@renderer/ui/motion/playback'

export type FarewellPhase = 'choosing' | 'thanking' | 'leaving'

export const FAREWELL_MS: Readonly<Record<FarewellPhase, number>> = {
  choosing: 0,
  thanking: 800,
  leaving: 1900,
}

/** A monster thanks its trainer and sets off down the path. */
export async function playFarewell(monster: Likeness, phase: Ref<FarewellPhase>): Promise<void> {
  await playBack(async (director) => {
    sound.cry(monster)
    phase.value = 'thanking'
    await director.hold(FAREWELL_MS.thanking)
    phase.value = 'leaving'
    await director.move(FAREWELL_MS.leaving, 'goodbye')
  })
  phase.value = 'choosing'
}
