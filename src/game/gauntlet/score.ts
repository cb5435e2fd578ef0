import type { Run } from './state'
import { COINS, POINTS } from './tuning'
import type { Score } from './view-types'

export const winsOf = ({ duels }: Run): Run['duels'] =>
  duels.filter(({ result }) => result === 'won')

export function scoreOf(run: Run): Score {
  const won = winsOf(run)
  const wins = won.reduce((total, { kind }) => total + POINTS[kind], 0)
  const health = won.reduce((total, duel) => total + duel.health * POINTS.health, 0)
  const lives = run.ending === 'cleared' ? run.pack.lives * POINTS.life : 0
  const acorns = run.pack.acorns * POINTS.acorn
  const earned = wins + health + lives + acorns
  const tier = Math.floor((earned * (run.setup.tier - 1)) / 10)
  return { wins, health, lives, acorns, tier, total: earned + tier }
}

/** Each win pays more than the last, so it never pays to play the easy duels and start again. */
export function coinsFor(run: Run): number {
  if (run.ending === null || run.ending === 'given-up') return 0
  const wins = winsOf(run).length
  const bonus = run.ending === 'cleared' ? COINS.clear + COINS.perTier * (run.setup.tier - 1) : 0
  return (COINS.perWin * wins * (wins + 1)) / 2 + bonus
}
