export type ArcadeRefusal = never

export const arcadeContract = {}
