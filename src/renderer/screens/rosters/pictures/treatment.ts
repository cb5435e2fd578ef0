/** What the player has asked to be done to a photo. */
export interface Treatment {
  readonly removesPaper: boolean
  /** From 0 to 1. */
  readonly removal: number
  /** Clockwise, from 0 to 3. */
  readonly quarterTurns: number
  readonly isFlipped: boolean
}

export const USUAL_TREATMENT: Treatment = {
  removesPaper: true,
  removal: 0.5,
  quarterTurns: 0,
  isFlipped: false,
}

export interface Developed {
  /** Ready to be kept. */
  readonly webp: Uint8Array<ArrayBuffer>
  /** The photo came with its own, so it had no paper to remove. */
  readonly hasTransparency: boolean
}

export interface Order {
  /** Without one, the last photo again. */
  readonly photo?: Blob
  readonly treatment: Treatment
}
