import { BANK_ROW } from '@game/arcade/frogger/board'

/** The field's height in cells: thirteen rows, and room above them for the far bank. */
export const HEIGHT = 14

/** From the top of the picture to the middle of a row, which the rules count from the bottom. */
export const rowY = (row: number): number => HEIGHT - 0.62 - row

/** The foot of each lantern: in the brambles, by the river and along the verge. */
export const LANTERNS = [
  ...[1.5, 5.5, 9.5, 13.5, 17.5, 21.5].map((x) => [x, 1] as const),
  ...[2, 8, 15, 21].map((x) => [x, rowY(BANK_ROW) + 0.36] as const),
  ...[5, 10, 13, 18].map((x) => [x, HEIGHT - 0.06] as const),
]
