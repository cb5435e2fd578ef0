import { adventure } from './adventure'
import { arcade } from './arcade'
import { classicIndex, camp, encounter, release, shop, stats } from './classic'
import { common, keys, letters, monster, odds } from './common'
import { goals } from './goals'
import { about, help } from './help'
import { ranch, speciesIndex } from './ranch'
import { refusals } from './refusals'
import { rosters } from './rosters'
import { saves } from './saves'
import { settings } from './settings'
import { title } from './title'
import { board, ending, expedition, adventureShop } from './village'

/** Every string that a player sees in the page, in vue-i18n's message syntax. */
export const en = {
  about,
  adventure,
  classicIndex,
  arcade,
  board,
  camp,
  common,
  encounter,
  ending,
  expedition,
  goals,
  help,
  keys,
  letters,
  monster,
  odds,
  ranch,
  refusals,
  release,
  rosters,
  saves,
  settings,
  shop,
  speciesIndex,
  stats,
  adventureShop,
  title,
}
