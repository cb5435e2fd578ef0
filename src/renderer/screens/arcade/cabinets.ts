import type { GameId } from '@game/arcade/rules'
import type { Cabinet } from './cabinet'
import { froggerCabinet } from './frogger/cabinet'
import { matchManiaCabinet } from './match-mania/cabinet'
import { snakepongCabinet } from './snakepong/cabinet'

export const CABINETS: Readonly<Record<GameId, Cabinet>> = {
  frogger: froggerCabinet,
  snakepong: snakepongCabinet,
  'match-mania': matchManiaCabinet,
}
