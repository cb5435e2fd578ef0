import { arcade } from './pieces/arcade'
import { camp } from './pieces/camp'
import { caves } from './pieces/caves'
import { duel } from './pieces/duel'
import { ending } from './pieces/ending'
import { farewell } from './pieces/farewell'
import { frogger } from './pieces/frogger'
import { guardian } from './pieces/guardian'
import { GUARDIAN_PIECES } from './pieces/guardians'
import { lake } from './pieces/lake'
import { lastStand } from './pieces/last-stand'
import { marsh } from './pieces/marsh'
import { matchMania } from './pieces/match-mania'
import { meadow } from './pieces/meadow'
import { ranch } from './pieces/ranch'
import { ridge } from './pieces/ridge'
import { shop } from './pieces/shop'
import { snakepong } from './pieces/snakepong'
import { study } from './pieces/study'
import { summit } from './pieces/summit'
import { title } from './pieces/title'
import { trail } from './pieces/trail'
import { village } from './pieces/village'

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
  village,
  lake,
  caves,
  ridge,
  marsh,
  summit,
  ranch,
  guardian,
  ...GUARDIAN_PIECES,
  ending,
  duel,
  'last-stand': lastStand,
  trail,
}
export type Tune = keyof typeof PIECES
