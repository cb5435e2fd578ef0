// Distances are in cells, x from the left edge and y in rows up from the verge. Every distance and
// speed in the rules is a binary fraction, so sums are exact and the same on every machine.

export const STEPS_PER_SECOND = 60

export const WIDTH = 23
export const VERGE_ROW = 0
export const BANK_ROW = 6
export const PAD_ROW = 12

/** The centre of each lily pad. */
export const PAD_XS = [3.5, 7.5, 11.5, 15.5, 19.5] as const
/** A frog this near to a pad's centre lands on it. */
const PAD_REACH = 0.875

export const isRiver = (row: number): boolean => row > BANK_ROW && row < PAD_ROW

/** The pad that a frog at `x` reaches, or -1 at the bank between pads. */
export const padAt = (x: number): number =>
  PAD_XS.findIndex((centre) => Math.abs(centre - x) <= PAD_REACH)

/** The remainder that is never negative. */
export const wrap = (value: number, period: number): number =>
  value - Math.floor(value / period) * period
