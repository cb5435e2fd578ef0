import type { ClassicView } from '@game/classic/view'
import { MAX_PARTY } from '@game/trainer/trainer'

interface NextStep {
  readonly choice: 'explore' | 'release' | 'shop'
  readonly hint: 'firstShop' | 'firstExplore' | 'shop' | 'release' | 'explore'
}

/** What leads to the next catch. The camp says it, and puts focus on it. */
export function nextStep({ party, capsules, catches }: ClassicView): NextStep {
  if (party.length >= MAX_PARTY) return { choice: 'release', hint: 'release' }
  if (capsules === 0) return { choice: 'shop', hint: catches === 0 ? 'firstShop' : 'shop' }
  return { choice: 'explore', hint: catches === 0 ? 'firstExplore' : 'explore' }
}
