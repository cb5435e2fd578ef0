import { adventure } from './adventure'
import { challenge, gains, partner, tussle } from './adventure-duels'
import { arcade } from './arcade'
import { bond } from './bond'
import { cards } from './cards'
import { classicIndex, camp, encounter, release, shop, stats } from './classic'
import { codes } from './codes'
import { common, keys, letters, monster, odds, types } from './common'
import { designer } from './designer'
import { desktop } from './desktop'
import { difficulty } from './difficulty'
import { fieldNotes } from './field-notes'
import { files } from './files'
import { duel } from './duel'
import { duelSetup } from './duel-setup'
import { gauntlet } from './gauntlet'
import { goals } from './goals'
import { habitatRules, secrets } from './habitat-rules'
import { habitats } from './habitats'
import { about, help } from './help'
import { look } from './look'
import { pictures } from './pictures'
import { ranch, speciesIndex } from './ranch'
import { refusals } from './refusals'
import { requestLines } from './requests'
import { rosters } from './rosters'
import { diskCauses, saves } from './saves'
import { settings } from './settings'
import { people, script, story } from './story'
import { ending } from './story-ending'
import { strangers } from './strangers'
import { title } from './title'
import { twists } from './twists'
import { board, expedition, adventureShop } from './village'
import { whatsNew } from './whats-new'

const messages = {
  about,
  adventure,
  classicIndex,
  arcade,
  board,
  bond,
  camp,
  cards,
  challenge,
  codes,
  common,
  designer,
  desktop,
  difficulty,
  fieldNotes,
  files,
  duel,
  diskCauses,
  duelSetup,
  encounter,
  ending,
  expedition,
  gains,
  gauntlet,
  goals,
  habitatRules,
  habitats,
  help,
  keys,
  letters,
  look,
  monster,
  odds,
  partner,
  people,
  pictures,
  ranch,
  refusals,
  release,
  requestLines,
  rosters,
  saves,
  script,
  secrets,
  settings,
  shop,
  speciesIndex,
  stats,
  story,
  strangers,
  adventureShop,
  title,
  twists,
  tussle,
  types,
  whatsNew,
}

export const en = { code: 'en' as const, locale: 'en-GB', messages }
