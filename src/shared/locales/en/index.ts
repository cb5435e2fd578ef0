import { arcade } from './arcade'
import { album, camp, encounter, release, shop, stats } from './classic'
import { common, keys, letters, monster, odds } from './common'
import { about, help } from './help'
import { refusals } from './refusals'
import { rosters } from './rosters'
import { saves } from './saves'
import { settings } from './settings'
import { title } from './title'

/** Every string that a player sees in the page, in vue-i18n's message syntax. */
export const en = {
  about,
  album,
  arcade,
  camp,
  common,
  encounter,
  help,
  keys,
  letters,
  monster,
  odds,
  refusals,
  release,
  rosters,
  saves,
  settings,
  shop,
  stats,
  title,
}
