import about from '../../../resources/languages/en/about.json' with { type: 'json' }
import adventure from '../../../resources/languages/en/adventure.json' with { type: 'json' }
import adventureShop from '../../../resources/languages/en/adventureShop.json' with { type: 'json' }
import arcade from '../../../resources/languages/en/arcade.json' with { type: 'json' }
import board from '../../../resources/languages/en/board.json' with { type: 'json' }
import bond from '../../../resources/languages/en/bond.json' with { type: 'json' }
import camp from '../../../resources/languages/en/camp.json' with { type: 'json' }
import cards from '../../../resources/languages/en/cards.json' with { type: 'json' }
import challenge from '../../../resources/languages/en/challenge.json' with { type: 'json' }
import classicIndex from '../../../resources/languages/en/classicIndex.json' with { type: 'json' }
import codes from '../../../resources/languages/en/codes.json' with { type: 'json' }
import common from '../../../resources/languages/en/common.json' with { type: 'json' }
import designer from '../../../resources/languages/en/designer.json' with { type: 'json' }
import desktop from '../../../resources/languages/en/desktop.json' with { type: 'json' }
import difficulty from '../../../resources/languages/en/difficulty.json' with { type: 'json' }
import diskCauses from '../../../resources/languages/en/diskCauses.json' with { type: 'json' }
import duel from '../../../resources/languages/en/duel.json' with { type: 'json' }
import duelSetup from '../../../resources/languages/en/duelSetup.json' with { type: 'json' }
import encounter from '../../../resources/languages/en/encounter.json' with { type: 'json' }
import ending from '../../../resources/languages/en/ending.json' with { type: 'json' }
import expedition from '../../../resources/languages/en/expedition.json' with { type: 'json' }
import fieldNotes from '../../../resources/languages/en/fieldNotes.json' with { type: 'json' }
import files from '../../../resources/languages/en/files.json' with { type: 'json' }
import gains from '../../../resources/languages/en/gains.json' with { type: 'json' }
import gauntlet from '../../../resources/languages/en/gauntlet.json' with { type: 'json' }
import goals from '../../../resources/languages/en/goals.json' with { type: 'json' }
import habitatRules from '../../../resources/languages/en/habitatRules.json' with { type: 'json' }
import habitats from '../../../resources/languages/en/habitats.json' with { type: 'json' }
import help from '../../../resources/languages/en/help.json' with { type: 'json' }
import keys from '../../../resources/languages/en/keys.json' with { type: 'json' }
import language from '../../../resources/languages/en/language.json' with { type: 'json' }
import languages from '../../../resources/languages/en/languages.json' with { type: 'json' }
import letters from '../../../resources/languages/en/letters.json' with { type: 'json' }
import look from '../../../resources/languages/en/look.json' with { type: 'json' }
import menu from '../../../resources/languages/en/menu.json' with { type: 'json' }
import monster from '../../../resources/languages/en/monster.json' with { type: 'json' }
import odds from '../../../resources/languages/en/odds.json' with { type: 'json' }
import partner from '../../../resources/languages/en/partner.json' with { type: 'json' }
import people from '../../../resources/languages/en/people.json' with { type: 'json' }
import pictures from '../../../resources/languages/en/pictures.json' with { type: 'json' }
import ranch from '../../../resources/languages/en/ranch.json' with { type: 'json' }
import refusals from '../../../resources/languages/en/refusals.json' with { type: 'json' }
import release from '../../../resources/languages/en/release.json' with { type: 'json' }
import requestLines from '../../../resources/languages/en/requestLines.json' with { type: 'json' }
import rosters from '../../../resources/languages/en/rosters.json' with { type: 'json' }
import saves from '../../../resources/languages/en/saves.json' with { type: 'json' }
import script from '../../../resources/languages/en/script.json' with { type: 'json' }
import secrets from '../../../resources/languages/en/secrets.json' with { type: 'json' }
import settings from '../../../resources/languages/en/settings.json' with { type: 'json' }
import shop from '../../../resources/languages/en/shop.json' with { type: 'json' }
import speciesIndex from '../../../resources/languages/en/speciesIndex.json' with { type: 'json' }
import stats from '../../../resources/languages/en/stats.json' with { type: 'json' }
import story from '../../../resources/languages/en/story.json' with { type: 'json' }
import strangers from '../../../resources/languages/en/strangers.json' with { type: 'json' }
import title from '../../../resources/languages/en/title.json' with { type: 'json' }
import tussle from '../../../resources/languages/en/tussle.json' with { type: 'json' }
import twists from '../../../resources/languages/en/twists.json' with { type: 'json' }
import types from '../../../resources/languages/en/types.json' with { type: 'json' }
import whatsNew from '../../../resources/languages/en/whatsNew.json' with { type: 'json' }

/** Every key is checked against these. */
const messages = {
  about,
  adventure,
  adventureShop,
  arcade,
  board,
  bond,
  camp,
  cards,
  challenge,
  classicIndex,
  codes,
  common,
  designer,
  desktop,
  difficulty,
  diskCauses,
  duel,
  duelSetup,
  encounter,
  ending,
  expedition,
  fieldNotes,
  files,
  gains,
  gauntlet,
  goals,
  habitatRules,
  habitats,
  help,
  keys,
  languages,
  letters,
  look,
  menu,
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
  title,
  tussle,
  twists,
  types,
  whatsNew,
}

export const english = { code: 'en', locale: language.locale, messages }
