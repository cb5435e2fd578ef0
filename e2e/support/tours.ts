import { readFileSync } from 'node:fs'
import { begin, unbegun } from '@game/adventure/testing/games'
import { atTheStart, dueFor, playUntil } from '@game/adventure/testing/story'
import { lateGame, playedUntil, THROW, userDataWith } from './adventure'
import { atTheFork, fromFormat1 } from './adventure-home'
import { expect } from '@playwright/test'
import { awaitPlay } from './arcade'
import { EXPLORE, playUntilCamp, THROW as CLASSIC_THROW } from './classic'
import { ADVENTURE_DUEL_TOURS } from './adventure-duels'
import { GAUNTLET_TOUR } from './gauntlet-tour'
import { PICTURES_TOUR } from './pictures'
import { offerFile } from './rosters'

/** The pad's B button. */
const B = (game) => game.page.evaluate(() => window.reader.press('back'))
async function pause(game) {
  await awaitPlay(game)
  await game.page.evaluate(() => window.reader.press('pause'))
}
const entrance = (game) => expect(game.button(THROW)).toBeEnabled()
const radio = (name) => (game) => game.page.getByRole('radio', { name, exact: true })

const WORKBOOK = 'src/shared/roster-files/testing/workbooks/class.xlsx'
const MESSY_ROSTER = 'Name,Type,Strength\nNidoqueen,Poison,505\nPip,Bug,40\nOops,Ice,lots'

/**
 * Every screen and dialog, in the order that a tour comes to them. A stop is its name, the steps
 * from the stop before, and some text that shows it has come. A step is a button's name, `B`, or a
 * function that gives another control. `typed` is the player's own text, which no language translates.
 */
export const TOURS = {
  'the title': {
    stops: [
      ['new trainer', [], 'Trainer name'],
      ['look', ['Choose your look'], 'Surprise me'],
      ['hair', [radio('Hair')], /^Hair colour/],
      ['letters', [B, 'On-screen keyboard', 'Start'], /can’t be blank/],
      ['languages', ['Language: English'], /AI model/],
      ['about', [B, 'About'], /^Version/],
      ['help', [B, 'How to play'], 'Gamepad'],
      ['settings', [B, 'Settings'], 'Text size'],
      ['keys', [radio('Controls')], 'Reset keys'],
      ['language', [radio('Language')], /AI model/],
    ],
  },
  rosters: {
    prepare: (game) => offerFile(game, 'Pond.csv', MESSY_ROSTER),
    typed: ['Pond', 'Poison'],
    stops: [
      ['shelf', ['Rosters'], 'Import a file'],
      ['export', ['Export Grassy Fields'], 'Plain table (.csv)'],
      ['preview', [B, 'Import a file'], 'Nidoqueen'],
      ['columns', [/^Strength: /], 'Cancel'],
      ['encodings', [B, /^Encoding: /], /^Automatic/],
      ['more choices', [B, 'More choices'], 'Other columns'],
      ['a bad row', [B, /^Fix line/], 'Cancel'],
      ['workshop', [B, /^Go on without/, 'Edit Pond'], 'Add a monster'],
      ['types', [/^Type: /], 'Dragon'],
      ['evolutions', [B, /^Evolves into: /], 'Done'],
      ['moves', [B, /^Moves: /], 'Thorns'],
      ['description', [B, /^Description: /], 'Keep it'],
      ['cards', [B, 'Print cards'], 'US Letter'],
      ['designer', [B, 'Design its look'], 'Surprise me'],
      ['an unkept look', ['Surprise me', B], 'Close without keeping it?'],
      ['unsaved work', ['Discard changes', 'Add a monster', B], 'Keep working'],
    ],
  },
  'a workbook': {
    prepare: (game) => offerFile(game, 'Class.xlsx', readFileSync(WORKBOOK)),
    stops: [['sheets', ['Rosters', 'Import a file', /^Sheet: /], 'Hidden in the workbook']],
  },
  'own pictures': { ...PICTURES_TOUR, typed: ['My monsters'] },
  'setting up a duel': {
    stops: [
      ['menu', ['Duel'], 'Quick duel'],
      ['primer', ['How duels work'], 'Shown move'],
      ['sources', [B, /^Monsters: /], 'Whose monsters?'],
      ['draft', [B, /^A friend/], 'Player 1 picks'],
      ['builder', [B, /^Hasty Pip/, 'Suggest a team'], 'Ready!'],
      ['filters', ['Sort and filter'], 'Best matchup'],
      ['team name', [B, 'Saved teams', 'Save this team'], 'Team name'],
      ['saved teams', ['Save'], 'Team 1'],
    ],
  },
  Classic: {
    prepare: playUntilCamp,
    stops: [
      ['camp', [], 'Trainer stats'],
      ['a full party', [EXPLORE], /party is full/],
      ['stats', ['Trainer stats'], 'Copy as text'],
      ['index', [B, 'Monster index'], 'Bulbasaur'],
      ['release', [B, 'Release monsters'], 'Mankey'],
      ['farewell', ['Release Mankey'], 'Keep'],
      ['released', ['Release'], 'Party: 5 of 6'],
      ['shop', ['Back', 'Enter the shop'], 'Capsules to buy'],
      ['bought', ['Buy'], 'Capsules: 10'],
      ['refused', ['Buy'], /already holds/],
      ['trainers', [B, 'Switch trainer'], 'Continue'],
      ['rename', ['Rename Ray'], 'Trainer name'],
      ['backups', [B, 'Backups of Ray'], /^Go back to an earlier/],
      ['delete', [B, 'Delete Ray'], 'Cancel'],
      ['deleted', [B, 'Recently deleted'], 'Close'],
      ['encounter', [B, 'Continue', EXPLORE], CLASSIC_THROW],
    ],
  },
  'a duel': {
    stops: [['stage', ['Duel', 'Quick duel'], /^Strike/]],
  },
  ...ADVENTURE_DUEL_TOURS,
  'the Gauntlet': GAUNTLET_TOUR,
  'a new adventure': {
    userData: () => userDataWith(unbegun()),
    stops: [
      ['the first page', ['Continue'], /the valley said goodnight/],
      ['starters', ['Skip'], 'Choose Squirtle'],
      ['nickname', ['Choose Squirtle'], 'Set off'],
      ['a partner', ['Set off'], /It chose you/],
      ['first field', [B], 'Walk'],
      ['locked wares', ['Shop'], 'Berry'],
      ['hall', [B, 'Arcade'], 'Frogger'],
      ['cabinet', ['Snakepong'], 'Easy'],
      ['pause', ['Easy', pause], 'Give up'],
      ['result', ['Give up'], 'Play again'],
      ['tiles', ['Back to the menu', 'Back', 'Match Mania', 'Hard'], /Moves: 0/],
    ],
  },
  'a crowded ranch, and an expedition': {
    userData() {
      const table = begin().register(['Pidgey', 'Nidoqueen'])
      table.own('party', Array(6).fill('Bulbasaur'))
      table.own('ranch', ['Pidgey', 'Pidgey', 'Nidoqueen', 'Nidoqueen'])
      return userDataWith(table)
    },
    stops: [
      ['swap', ['Continue', 'Ranch', /^Pidgey/, /party/], 'Cancel'],
      ['choosing many', [B, B, 'Release many', 'All duplicates'], 'Release 2'],
      ['who is going', ['Release 2'], 'Nidoqueen'],
      ['released', ['Release'], 'Undo release'],
      ['an expedition’s stop', ['Back', 'Travel', 'Daily expedition', 'Set out', entrance], THROW],
      ['ending it', ['End the expedition'], 'Go on'],
      ['its result', ['End the expedition'], /^Copy/],
    ],
  },
  'the first fork': {
    userData: () => userDataWith(atTheFork()),
    typed: ['Sprout'],
    stops: [
      ['a secret', ['Continue', 'Nearby', /^The hollow oak/], 'Knock'],
      ['its treasure', ['Knock'], /A gleaming visitor/],
      ['a partner', [B, 'Ranch', /^Sprout/], 'History'],
      ['petted', ['Pet Sprout'], 'History'],
      ['field notes', [B, 'Back', 'Index'], 'Tansy’s field notes'],
      ['tutor', [B, 'Shop', radio('Tutor')], 'Sprout'],
      ['lessons', ['Lessons for Sprout'], 'Known'],
      ['gear', [B, radio('Gear')], 'Lucky bell'],
      ['difficulty', [B, 'Settings'], 'Fierce'],
      ['ways on', [B, 'Choose a way'], 'Which way next?'],
      ['arrival', [/^Set out for/], 'Journal'],
    ],
  },
  'the end of the story': {
    userData: () => userDataWith(playUntil(atTheStart(), dueFor('goodnight'))),
    stops: [
      ['people', ['Continue', 'Nearby'], 'Talk to Tansy'],
      ['a villager', [/^Talk to Orrery/], /all struck together/],
      ['journal', [B, 'Journal'], 'Eight seconds'],
      ['read again', ['Read it with pictures'], /It was me/],
      ['the hill', [B, 'Back', 'Talk'], /climbed the hill/],
      ['the last page', ['Skip'], 'Keep playing'],
    ],
  },
  'a trainer from format 1': {
    userData: () => fromFormat1('Fennel').userData,
    stops: [['what is new', ['Continue'], 'Partners grow']],
  },
  'a late adventure': {
    userData: () => userDataWith(lateGame('Sprout')),
    typed: ['Sprout'],
    stops: [
      ['field', ['Continue'], 'Walk'],
      ['travel', ['Travel'], 'Where to?'],
      ['expedition', ['Daily expedition'], 'Set out'],
      ['index', [B, 'Index'], 'Bulbasaur'],
      ['requests', [B, 'Board'], 'Index milestones'],
      ['achievements', [radio('Achievements')], 'Earned'],
      ['shop', [B, 'Shop'], 'Berry'],
      ['bought', [/^Buy Berry ×1/], /coins left/],
      ['lures', [radio('Lures')], /lure$/i],
      ['outfits', [radio('Outfits')], 'Outfits'],
      ['decorations', [radio('Ranch')], 'Ranch'],
      ['ranch', [B, 'Ranch'], 'Release many'],
      ['sorting', ['Sort and filter'], 'Close'],
      ['a monster', [B, /^Sprout/], 'Nickname'],
      ['nearby', [B, 'Back', 'Nearby'], 'Legend'],
      ['the legend', [/Legend/], 'Choose your team'],
    ],
  },
  'the last catch': {
    userData: () => userDataWith(playedUntil(({ encounter }) => encounter?.role === 'finale')),
    stops: [
      ['encounter', ['Continue', entrance], THROW],
      ['catch', [THROW], 'Keep'],
    ],
  },
}
