import { describe, expect, it } from 'vitest'
import { keyOf } from '../activities/duel/opponent'
import { HABITATS } from '../ids'
import { loadAdventure } from '../loading'
import { begin, reloaded, roster, rosterOf, unbegun, world } from '../testing/games'
import { atTheStart, dueFor, playUntil, winDuel } from '../testing/story'
import { worldOf } from '../world/world'
import { SCENE_IDS } from './script'

const TYPES = {
  fields: 'Grass',
  lake: 'Water',
  caves: 'Rock',
  ridge: 'Fire',
  marsh: 'Ghost',
  summit: 'Ice',
}

/** Four species in each of those habitats, and a finale. */
const valleyOf = (habitats) =>
  rosterOf(
    ...habitats.flatMap((habitat) =>
      [1, 2, 3, 4].map((each) => [`${habitat} ${each}`, TYPES[habitat], 100 * each, 1]),
    ),
    ['Legend', TYPES[habitats.at(-1)], 900, 5],
  )

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      )

const chapter = (habitat, ...beats) => [
  `${habitat}-meet`,
  ...beats,
  `${habitat}-test`,
  `${habitat}-passed`,
  `${habitat}-voice`,
]
const meeting = (number) => [`rival-${number}`, `rival-${number}-won`]

const wholeStory = ([second, third, fourth, fifth]) => [
  'opening',
  'partner',
  ...chapter('fields', ...meeting(1)),
  ...chapter(second, ...meeting(2)),
  ...chapter(third, 'notebook'),
  ...chapter(fourth, ...meeting(3), 'turn'),
  ...chapter(fifth, ...meeting(4)),
  ...chapter('summit', 'path'),
  ...meeting(5),
  'answer',
  'goodnight',
]

const isOver = ({ story }) => story.act === 'rested'

/** Every scene that begins while the table is played, as often as it begins. */
function scenesBegunOn(table) {
  const scenes = table.view.story.dialogue ? [table.view.story.dialogue.scene] : []
  const play = table.play.bind(table)
  table.play = (type, fields) => {
    const events = play(type, fields)
    const { activity } = table.game
    if (activity.type === 'dialogue' && activity.line === 0) scenes.push(activity.scene)
    return events
  }
  return scenes
}

describe('the order of the scenes', () => {
  const valley = valleyOf(HABITATS)

  it.each(ordersOf(HABITATS.slice(1, -1)))('holds through %s, %s, %s and %s', (...route) => {
    const table = unbegun(valley)
    const scenes = scenesBegunOn(table)
    playUntil(table, isOver, { route })
    expect(scenes).toEqual(wholeStory(route))
    expect(table.game.heard).toEqual(scenes)
  })

  it('holds for a player who talks to nobody until a guardian refuses them', () => {
    const route = ['marsh', 'lake', 'ridge', 'caves']
    const table = unbegun(valley)
    const scenes = scenesBegunOn(table)
    playUntil(table, isOver, { route, isShy: true })
    expect(scenes).toEqual(wholeStory(route))
  })

  it('reaches every scene of the script', () => {
    const heard = new Set()
    // A villager's first lines go by before the voice that mends their evening.
    for (const route of [HABITATS.slice(1, -1), HABITATS.slice(1, -1).toReversed()]) {
      const table = unbegun(valley)
      const isAllHeard = (view) => view.goal.code === 'try-expedition' && !view.story.dialogue
      playUntil(table, isAllHeard, { route, isChatty: true })
      for (const scene of table.game.heard) heard.add(scene)
    }
    expect(SCENE_IDS.filter((scene) => !heard.has(scene))).toEqual([])
  })

  it.each([
    ['one monster', rosterOf(['Solo', 'Odd', 5, 1]), []],
    ['two monsters', rosterOf(['Low', 'Odd', 5, 1], ['High', 'Odd', 9, 2]), [1]],
    ['a finale that lives alone', rosterOf(['Fin', 'Water', 5, 1], ['Top', 'Grass', 9, 2]), [1]],
    ['two habitats', valleyOf(['lake', 'marsh']), [1, 3, 4, 5]],
    ['three habitats', valleyOf(['fields', 'caves', 'summit']), [1, 2, 3, 4, 5]],
    ['five habitats', valleyOf(HABITATS.slice(1)), [1, 2, 3, 4, 5]],
  ])('keeps the question, the turn and the answer with %s', (_, among, meetings) => {
    const table = unbegun(among)
    const scenes = scenesBegunOn(table)
    playUntil(table, isOver)
    const tale = wholeStory([]).filter((scene) => !/-(meet|test|passed|voice)$/.test(scene))
    const told = scenes.filter((scene) => tale.includes(scene))
    expect(told).toEqual(tale.filter((scene) => scenes.includes(scene)))
    expect(told).toEqual(expect.arrayContaining(['opening', 'turn', 'answer', 'goodnight']))
    expect(told.filter((scene) => scene.startsWith('rival'))).toEqual(meetings.flatMap(meeting))
    const warded = worldOf(among).habitats.filter(({ guardian }) => guardian)
    expect(scenes.filter((scene) => !tale.includes(scene)).sort()).toEqual(
      warded.flatMap(({ id }) => chapter(id)).sort(),
    )
  })
})

describe('a scene', () => {
  it('is saved at each line, and skipping it ends in the same place as reading it', () => {
    const table = playUntil(atTheStart(), dueFor('rival-1'))
    table.play('talk', { person: 'rival' })
    const skipper = table.copy()
    table.play('next-line')
    table.game = loadAdventure(reloaded(table.game), roster)
    expect(table.view.story.dialogue).toEqual({ scene: 'rival-1', line: 1, leadsTo: 'duel' })
    while (table.view.story.dialogue) table.play('next-line')
    skipper.play('skip-scene')
    expect(table.game).toEqual(skipper.game)
    expect(table.view.challenge.opponent).toEqual({ kind: 'rival', meeting: 1 })
  })

  it('is refused with somebody who is elsewhere', () => {
    expect(atTheStart().refusal('talk', { person: 'baker' })).toEqual({ code: 'nobody-there' })
    expect(atTheStart().refusal('next-line')).toEqual({ code: 'not-in-dialogue' })
  })

  it('leaves the world untouched until the starter is chosen', () => {
    const table = unbegun()
    const before = table.game
    table.play('skip-scene')
    expect(table.game).toEqual({ ...before, activity: { type: 'starter' }, heard: ['opening'] })
  })
})

describe('a duel with a person', () => {
  it.each([
    ['Bulbasaur', 'Charmander'],
    ['Charmander', 'Squirtle'],
    ['Squirtle', 'Bulbasaur'],
  ])('sets the rival against %s with %s', (starter, rivals) => {
    const table = unbegun()
    table.play('choose-starter', { name: starter })
    playUntil(table, ({ challenge }) => challenge)
    expect(table.view.challenge.foe.team.at(-1).card.name).toBe(rivals)
  })

  it('has the rival’s partner grow up, and miss the duel after their quarrel', () => {
    const table = atTheStart()
    const partners = [1, 2, 3, 4, 5].map((number) => {
      playUntil(table, ({ challenge }) => challenge?.opponent.meeting === number)
      const names = table.view.challenge.foe.team.map(({ card }) => card.name)
      return names.find((name) => world.named('Charmander').family.includes(name))
    })
    expect(partners).toEqual(['Charmander', 'Charmander', 'Charmeleon', undefined, 'Charizard'])
  })

  it('is offered again without its scene, and pays once', () => {
    const table = playUntil(atTheStart(), ({ challenge }) => challenge)
    const { opponent, coins } = table.view.challenge
    table.play('leave-duel')
    table.play('talk', { person: 'rival' })
    const events = winDuel(table)
    expect(
      events
        .filter(({ type }) => type === 'duel-ended')
        .map((end) => end.coins)
        .at(-1),
    ).toBe(coins)
    expect(coins).toBeGreaterThan(0)
    table.play('leave-duel')
    expect(table.view.story.dialogue.scene).toBe('rival-1-won')
    table.play('skip-scene')
    expect(table.refusal('challenge', { opponent })).toEqual({ code: 'opponent-not-ready' })
  })

  it('comes before the guardian, and the answer before the finale', () => {
    const valley = valleyOf(['fields'])
    const isOut = ({ sightings }) => sightings.some(({ role }) => role !== 'wild')
    const table = playUntil(atTheStart(valley), isOut, { isShy: true })
    expect(() => table.meetGuardian()).toThrow('warden-first')
    playUntil(table, dueFor('answer'))
    table.register(
      worldOf(valley)
        .species.slice(0, -1)
        .map(({ name }) => name),
    )
    table.play('travel', { to: 'fields' })
    expect(() => table.meetGuardian()).toThrow('mentor-first')
  })

  it('can be played again and again after the ending, and pays the first time', () => {
    const table = playUntil(atTheStart(valleyOf(['lake'])), dueFor('lake-rematch'))
    const prizes = [1, 2].map(() => {
      table.play('talk', { person: 'warden-lake' })
      table.play('skip-scene')
      const { coins, level } = table.view.challenge
      expect(level).toBe('search')
      winDuel(table)
      table.play('leave-duel')
      table.play('skip-scene')
      table.set({ difficulty: 'fair' })
      return coins
    })
    expect(prizes).toEqual([250, 0])
  })
})

describe('a trainer from before the story', () => {
  const join = (table) =>
    table.set(loadAdventure({ ...table.game, heard: [], beaten: [] }, table.roster))
  const route = HABITATS.slice(1, -1)

  it('who has no starter yet hears the opening', () => {
    const table = join(unbegun().set({ activity: { type: 'starter' } }))
    expect(table.view.story.dialogue.scene).toBe('opening')
  })

  it('finds the earlier chapters in the journal, and plays the rest', () => {
    const table = join(playUntil(atTheStart(valleyOf(HABITATS)), dueFor('ridge-meet'), { route }))
    const story = wholeStory(route)
    expect(table.game.heard).toEqual(story.slice(0, story.indexOf('ridge-meet')))
    expect(playUntil(table, isOver, { route }).game.heard).toEqual(story)
  })

  it('who has finished still gets the answer, the ending and the rematches', () => {
    const table = begin()
      .openAll()
      .register(world.species.map(({ name }) => name))
    table.set({ counters: { catches: 150 } }).settle()
    const scenes = scenesBegunOn(join(table))
    playUntil(table, ({ ending }) => ending.unseen)
    expect(scenes).toEqual(['answer', 'goodnight'])
    table.play('finish-ending')
    playUntil(table, ({ challenge }) => challenge?.opponent.rematch)
    expect(keyOf(table.view.challenge.opponent)).toBe('fields warden rematch')
  })
})
