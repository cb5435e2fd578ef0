import { frogger } from './frogger/frogger'
import { matchMania } from './match-mania/match-mania'
import type { ArcadeRules, GameId } from './rules'
import { snakepong } from './snakepong/snakepong'

interface ArcadeGame {
  readonly rules: ArcadeRules<unknown, string, unknown>
  /** It moves on by itself, so it has a countdown and the slow-speed assist. */
  readonly isRealTime: boolean
  readonly hasSecondPlayer: boolean
}

export const GAMES: Readonly<Record<GameId, ArcadeGame>> = {
  frogger: { rules: frogger, isRealTime: true, hasSecondPlayer: false },
  snakepong: { rules: snakepong, isRealTime: true, hasSecondPlayer: true },
  'match-mania': { rules: matchMania, isRealTime: false, hasSecondPlayer: false },
}
