import type { Roster } from './monster'

/** The built-in roster's strengths, in order. It maps onto itself. */
const LADDER = [
  195, 195, 200, 205, 205, 245, 251, 253, 262, 265, 270, 273, 275, 285, 288, 288, 290, 295, 299,
  300, 300, 300, 300, 300, 305, 305, 305, 305, 309, 310, 310, 310, 314, 315, 318, 320, 320, 320,
  320, 320, 323, 325, 325, 325, 325, 325, 325, 328, 330, 335, 340, 340, 345, 349, 350, 355, 355,
  365, 365, 377, 385, 385, 385, 390, 390, 395, 395, 395, 395, 400, 405, 405, 405, 405, 405, 405,
  410, 413, 420, 425, 425, 435, 435, 440, 440, 442, 448, 450, 450, 450, 450, 455, 455, 455, 455,
  455, 460, 465, 470, 475, 475, 479, 483, 483, 485, 485, 490, 490, 490, 490, 490, 490, 490, 490,
  495, 495, 495, 495, 500, 500, 500, 500, 500, 500, 500, 505, 505, 505, 505, 510, 515, 515, 520,
  525, 525, 525, 525, 525, 530, 530, 534, 535, 540, 540, 555, 580, 580, 580, 600, 680, 780,
]

/** For each strength in the roster, the built-in strength of the same rank. */
export function rankStrengths(roster: Roster): ReadonlyMap<number, number> {
  const sorted = roster.map(({ strength }) => strength).sort((a, b) => a - b)
  const mapped = new Map<number, number>()
  let firstEqual = 0
  for (const [position, strength] of sorted.entries()) {
    if (sorted[position + 1] === strength) continue
    // Equals share the middle of their ranks.
    const share = sorted.length === 1 ? 0.5 : (firstEqual + position) / 2 / (sorted.length - 1)
    mapped.set(strength, LADDER[Math.round(share * (LADDER.length - 1))] ?? strength)
    firstEqual = position + 1
  }
  return mapped
}
