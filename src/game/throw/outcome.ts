/** The ways an encounter ends, with the numbers that the rules give them. */
export const OUTCOME = { caught: 1, ran: 0, fled: -1, outOfCapsules: -2 } as const

export type Outcome = (typeof OUTCOME)[keyof typeof OUTCOME]
