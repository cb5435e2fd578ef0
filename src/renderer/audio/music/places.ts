import { arcade } from './pieces/arcade'
import { camp } from './pieces/camp'
import { farewell } from './pieces/farewell'
import { frogger } from './pieces/frogger'
import { matchMania } from './pieces/match-mania'
import { meadow } from './pieces/meadow'
import { shop } from './pieces/shop'
import { snakepong } from './pieces/snakepong'
import { study } from './pieces/study'
import { title } from './pieces/title'

export const PIECES = {
  title,
  camp,
  meadow,
  shop,
  farewell,
  study,
  arcade,
  frogger,
  snakepong,
  'match-mania': matchMania,
}
export type Place = keyof typeof PIECES
