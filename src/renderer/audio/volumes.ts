export type Channel = 'music' | 'effects' | 'cries'

/** Slider positions, from 0 to 1. */
export type Levels = Readonly<Record<Channel, number>>

export interface Volumes extends Levels {
  readonly muted: boolean
}

/** Squared, so that equal moves of a slider sound about equal: half-way is 12 dB down. */
export const gainOf = (level: number): number => (level > 0 ? Math.min(level, 1) ** 2 : 0)
