import { adventure } from './adventure'
import { arcade } from './arcade'
import { bond } from './bond'
import { classicIndex, camp, encounter, release, shop, stats } from './classic'
import { common, keys, letters, monster, odds, types } from './common'
import { desktop } from './desktop'
import { fieldNotes } from './field-notes'
import { files } from './files'
import { duel } from './duel'
import { duelSetup } from './duel-setup'
import { goals } from './goals'
import { habitats } from './habitats'
import { about, help } from './help'
import { ranch, speciesIndex } from './ranch'
import { refusals } from './refusals'
import { rosters } from './rosters'
import { diskCauses, saves } from './saves'
import { settings } from './settings'
import { people, script, story } from './story'
import { strangers } from './strangers'
import { title } from './title'
import { twists } from './twists'
import { board, ending, expedition, adventureShop } from './village'

const messages = {
  about,
  adventure,
  classicIndex,
  arcade,
  board,
  bond,
  camp,
  common,
  desktop,
  fieldNotes,
  files,
  duel,
  diskCauses,
  duelSetup,
  encounter,
  ending,
  expedition,
  goals,
  habitats,
  help,
  keys,
  letters,
  monster,
  odds,
  people,
  ranch,
  refusals,
  release,
  rosters,
  saves,
  script,
  settings,
  shop,
  speciesIndex,
  stats,
  story,
  strangers,
  adventureShop,
  title,
  twists,
  types,
}

export const en = { code: 'en' as const, locale: 'en-GB', messages }
