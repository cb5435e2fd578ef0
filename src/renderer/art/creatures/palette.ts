import { mix, shade } from './drawing/tones'

/** Coat, belly, accent (ears, wings, markings) and element (leaves, flames, fins, eyes). */
export type Swatches = readonly [coat: string, belly: string, accent: string, element: string]

export interface Palette {
  readonly coat: string
  /** The coat on the far side of the body. */
  readonly far: string
  readonly belly: string
  readonly accent: string
  readonly element: string
}

export const IVORY = '#fff1d0'
export const GOLD = '#ffcb47'
export const WOOD = '#b5794f'
export const LEAF = '#6cc45c'
export const CORAL = '#ff8a80'
export const ROSE = '#ff9fb0'

export function paletteOf([coat, belly, accent, element]: Swatches): Palette {
  return { coat, far: mix(shade(coat), coat, 0.15), belly, accent, element }
}
