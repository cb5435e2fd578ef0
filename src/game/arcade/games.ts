import { frogger } from './frogger/frogger'
import { froggerPrize } from './frogger/prize'
import { matchMania } from './match-mania/match-mania'
import { matchManiaPrize } from './match-mania/prize'
import type { ArcadeRules, GameId, Prize } from './rules'
import { snakepongPrize } from './snakepong/prize'
import { snakepong } from './snakepong/snakepong'

interface ArcadeGame {
  readonly rules: ArcadeRules<unknown, string, unknown>
  readonly prize: Prize
  /** It moves on by itself, so it has a countdown and the slow-speed assist. */
  readonly isRealTime: boolean
  readonly hasSecondPlayer: boolean
}

export const GAMES: Readonly<Record<GameId, ArcadeGame>> = {
  frogger: { rules: frogger, prize: froggerPrize, isRealTime: true, hasSecondPlayer: false },
  snakepong: { rules: snakepong, prize: snakepongPrize, isRealTime: true, hasSecondPlayer: true },
  'match-mania': {
    rules: matchMania,
    prize: matchManiaPrize,
    isRealTime: false,
    hasSecondPlayer: false,
  },
}
