// A save may hold more than these allow, if they were higher when it was made.
export const MAX_RANCH = 5000
export const MAX_BERRIES = 30
export const MAX_BOND = 12
export const TUSSLE_ROUNDS = 3
/** Wild ones; a guardian comes on top. */
export const SIGHTINGS_PER_HABITAT = 8
export const FINDS_PER_HABITAT = 3
export const REQUESTS_ON_BOARD = 3
export const EXPEDITION_LENGTH = 12
export const EXPEDITIONS_REMEMBERED = 60
/** Coins and counters stop here, so that no amount of play makes a save invalid. */
export const MAX_COUNT = 999_999_999
