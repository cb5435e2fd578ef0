import * as z from 'zod'
import { RANKS } from '../duel/cards'
import { RULES_VERSION } from '../duel/duel'
import { TRICKS } from '../duel/moves'
import { duelSchema, moveSchema } from '../duel/schema'
import { TEAM_SIZE } from '../duel/team'
import { randomStateSchema } from '../lib/random-schema'
import { MAX_CAPSULES, MAX_PARTY } from '../trainer/trainer'
import { opponentSchema } from './activities/duel/opponent'
import {
  ACHIEVEMENTS,
  CAPSULES,
  COUNTERS,
  DECORATIONS,
  DIFFICULTIES,
  ENDINGS,
  GEAR,
  HABITATS,
  HOMES,
  OUTFITS,
  PLACES,
  SUPPLIES,
} from './ids'
import { MAX_COUNT } from './limits'
import { SPEAKERS } from './story/people'
import { SCENE_IDS } from './story/script'

// No bound here is one that we might retune, or retuning would damage saves. See `loading.ts`.
const LONGEST_LIST = 1_000_000
const MAX_TYPED_LENGTH = 1000

/** Ends the check of a list at its first bad item, so that a huge bad one is refused quickly. */
const STOP = { abort: true }

const upTo = (most: number) => z.int().min(0, STOP).max(most, STOP)
const listOf = <Item extends z.ZodType>(item: Item, most = LONGEST_LIST) =>
  z.array(item).max(most).readonly()
const allDiffer = (items: readonly unknown[]): boolean => new Set(items).size === items.length
const setOf = <Item extends z.ZodType>(item: Item) => listOf(item).refine(allDiffer)

const count = upTo(MAX_COUNT)
const id = z.int().min(1, STOP)
const date = z.iso.date()
const habitat = z.enum(HABITATS)
/** Of a monster or a type: `loadAdventure` checks it against the trainer's own roster. */
const name = z.string().min(1, STOP)
/** Absent when false, which keeps a full ranch small. */
const flag = z.literal(true).optional()
/** Pairs and not an object, so that any name is safe as a key. */
const tally = listOf(z.tuple([name, count]).readonly())

const rank = z.literal(RANKS)
const trick = z.enum(TRICKS)

const bag = z
  .object({
    capsules: z
      .partialRecord(z.enum(CAPSULES), upTo(MAX_CAPSULES))
      .refine((held) => Object.values(held).reduce((sum, each) => sum + each, 0) <= MAX_CAPSULES)
      .readonly(),
    berries: count,
  })
  .readonly()

/** Most of a ranch has only `id`, `name` and `day`. `historyOf` and `growthOf` read the rest. */
const owned = z
  .object({
    id,
    name,
    nickname: z.string().min(1).max(MAX_TYPED_LENGTH).optional(),
    gleaming: flag,
    locked: flag,
    /** When it joined, as YYYYMMDD. Format 1 did not record it. */
    day: z.int().min(1000_01_01, STOP).max(9999_12_31, STOP).optional(),
    /** The species that it joined as, once it has evolved. */
    was: name.optional(),
    bond: count.optional(),
    /** Taught by the tutor, in place of its family's. */
    trick: trick.optional(),
    /** Those at which it was the partner. */
    catches: count.optional(),
    wins: count.optional(),
    honours: setOf(z.enum([...HABITATS, 'finale'])).optional(),
  })
  .readonly()

/** The partner as it stood when the tussle began, and its answers. The rest is replayed. */
const tussle = z
  .object({ partnerId: count, name, rank, trick, answers: listOf(moveSchema, 99) })
  .readonly()

/** What has passed between the trainer and one monster. Running away undoes none of it. */
const approach = z
  .object({
    fed: z.boolean(),
    breaks: count,
    tussle: tussle.optional(),
    /** The steps closer that a format 1 trainer had taken, which still count. */
    calm: count.optional(),
  })
  .readonly()

/** One that is `tame`, such as a guardian that has been beaten, is a certain catch. */
const sighting = z
  .object({ id, name, gleaming: flag, guardian: flag, tame: flag, approach })
  .readonly()

const find = z.object({ id, kind: z.enum(['berry', 'coins']), amount: count }).readonly()

const habitatState = z
  .object({
    habitat,
    /** Oldest first. */
    sightings: listOf(sighting),
    finds: listOf(find),
    encounters: count,
    /** The last encounter here had a tussle in it. */
    stirred: flag,
    secretFound: flag,
  })
  .readonly()

const wish = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('species'), name }),
  z.object({ kind: z.literal('type'), monsterType: name }),
  z.object({ kind: z.literal('habitat'), habitat }),
  z.object({ kind: z.literal('rarity'), atLeast: upTo(5) }),
  z.object({ kind: z.enum(['first-throw', 'after-tussle', 'after-berry', 'research']) }),
])

const request = z.object({ id, wish, needed: count, progress: count, coins: count }).readonly()

const endings = listOf(z.enum(ENDINGS))

const expedition = z.object({
  type: z.literal('expedition'),
  date,
  bag,
  approach,
  endings,
  random: randomStateSchema,
})

/** A team as it is chosen: each species, and the rank at which it is fielded. */
const picks = listOf(z.object({ name, rank }).readonly(), TEAM_SIZE)

/** Its moves would play out differently today. That costs the duel, and nothing else. */
const outdatedDuel = z
  .object({ rules: z.int().refine((rules) => rules !== RULES_VERSION) })
  .transform(() => null)

const challenge = z.object({
  type: z.literal('duel'),
  opponent: opponentSchema,
  /** Null while the team is being chosen. */
  duel: z.union([z.null(), outdatedDuel, duelSchema]),
  /** The ids of the monsters that are fielded, by slot. */
  team: listOf(id, TEAM_SIZE),
  /** Taken up again from the middle, so it pays nothing and costs nothing. */
  practice: flag,
})

const scene = z.enum(SCENE_IDS)

const dialogue = z.object({ type: z.literal('dialogue'), scene, line: count })

/** What the trainer is doing. Each case has a folder in `activities`. */
const activity = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('starter') }),
    z.object({ type: z.literal('roaming') }),
    z.object({ type: z.literal('encounter'), sightingId: id }),
    expedition,
    challenge,
    dialogue,
  ])
  .readonly()

const expeditionResult = z.object({ date, score: count, endings }).readonly()

const achievements = setOf(z.enum(ACHIEVEMENTS))
const counters = z.partialRecord(z.enum(COUNTERS), count).readonly()

/** All that a release changed. The generator is not part of it, so an undo never rewinds that. */
const lastRelease = z
  .object({
    /** In the order in which they stood. */
    leavers: listOf(z.object({ monster: owned, home: z.enum(HOMES), position: count }).readonly()),
    before: z.object({ coins: count, achievements, counters }).readonly(),
  })
  .readonly()

const gameFields = z.object({
  rules: z.literal('adventure'),
  activity,
  place: z.enum(PLACES),
  difficulty: z.enum(DIFFICULTIES),
  /** Drawn from the seed. It says who is common in this game, and whom opponents field. */
  season: z.uint32(),
  /** One for each open habitat, in the order in which they were opened. */
  habitats: listOf(habitatState),
  guardiansCaught: setOf(habitat),
  /** Opponents, each by its `keyOf`. */
  beaten: setOf(name),
  /** By opponent: the duels lost since the last win. */
  losses: tally,
  lastTeam: picks,
  /** The story's scenes that have ended, oldest first. */
  heard: setOf(scene),
  /** Arrivals left, by type. */
  lures: tally,
  /** By species: the encounters in which it got away after a throw, since it was last caught. */
  escapes: tally,
  coins: count,
  bag,
  /** Earned while the bag had no room. */
  starsWaiting: count,
  /** What Restock brings the bag back to. Each purchase adds to it. */
  usualBag: bag.nullable(),
  /** The leader comes first. */
  party: listOf(owned, MAX_PARTY),
  ranch: listOf(owned),
  /** Present from a release until the next action. */
  lastRelease: lastRelease.optional(),
  /** Met, and not yet caught. */
  seen: setOf(name),
  /** In the order of catching, so the starter comes first. */
  caught: setOf(name),
  /** The species for which each task is done. Meeting one is told by `seen` and `caught`. */
  research: z
    .object({ 'catch-again': setOf(name), win: setOf(name), evolve: setOf(name) })
    .readonly(),
  requests: listOf(request),
  achievements,
  counters,
  gear: setOf(z.enum(GEAR)),
  decorations: setOf(z.enum(DECORATIONS)),
  outfits: setOf(z.enum(OUTFITS)),
  outfit: z.enum(OUTFITS),
  expeditionResults: listOf(expeditionResult),
  ending: z.object({ date, encounters: count, catches: count, unseen: flag }).readonly().nullable(),
  /** For a format 1 trainer, until the note is read: its essence, and what that has become. */
  whatsNew: z.object({ essence: count, bond: count, coins: count }).readonly().optional(),
  /** For the next monster, sighting, find or request. */
  nextId: id,
  random: randomStateSchema,
})

function isConsistent(game: z.infer<typeof gameFields>): boolean {
  const { activity } = game
  const here = game.habitats.find((each) => each.habitat === game.place)
  const outside = game.habitats.flatMap(({ sightings, finds }) => [...sightings, ...finds])
  const leavers = game.lastRelease?.leavers.map(({ monster }) => monster) ?? []
  const monsters = [...game.party, ...game.ranch, ...leavers]
  const ids = [...monsters, ...game.requests, ...outside].map((each) => each.id)
  const leftParty = game.lastRelease?.leavers.filter(({ home }) => home === 'party') ?? []
  return (
    allDiffer(ids) &&
    game.party.length + leftParty.length <= MAX_PARTY &&
    ids.every((each) => each < game.nextId) &&
    allDiffer(game.habitats.map((each) => each.habitat)) &&
    (game.place === 'village' || here !== undefined) &&
    (activity.type !== 'encounter' ||
      !!here?.sightings.some((each) => each.id === activity.sightingId))
  )
}

export const adventureGameSchema = gameFields.refine(isConsistent).readonly()

const action = <const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
) => z.object({ type: z.literal(type), ...fields })

/** Longer than any name that is accepted, so that the rules can say why it is refused. */
const typed = z.string().max(100 * MAX_TYPED_LENGTH)
const confirmed = z.boolean().optional()

export const adventureActionSchema = z.discriminatedUnion('type', [
  action('choose-starter', { name, nickname: typed.optional() }),
  action('travel', { to: z.enum(PLACES) }),
  /** One of the view's `waysOn`. The trainer goes there too. */
  action('open-habitat', { habitat }),
  action('search-secret', {}),
  action('pick-up', { id }),
  /** A guardian that is not yet tame offers its duel. */
  action('meet', { id }),
  action('throw', { capsule: z.enum(CAPSULES) }),
  action('offer-berry', {}),
  action('tussle', { move: moveSchema }),
  action('run', { confirmed }),
  action('challenge', { opponent: opponentSchema }),
  action('field-team', { team: picks }),
  /** `turn` is that of the duel's view. */
  action('duel-move', { move: moveSchema, turn: count }),
  /** From the start, with the same team. */
  action('retry-duel', {}),
  /** A lost duel, from after that many moves. */
  action('practise-duel', { turn: count }),
  action('change-team', {}),
  /** Gives up, or goes on from a duel that is over: to the catch, if that was a guardian's. */
  action('leave-duel', {}),
  action('talk', { person: z.enum(SPEAKERS) }),
  action('next-line', {}),
  action('skip-scene', {}),
  action('buy', { supply: z.enum(SUPPLIES), amount: z.number() }),
  action('restock', {}),
  action('buy-lure', { monsterType: name }),
  action('buy-gear', { gear: z.enum(GEAR) }),
  action('teach', { id, trick }),
  action('buy-decoration', { decoration: z.enum(DECORATIONS) }),
  action('buy-outfit', { outfit: z.enum(OUTFITS) }),
  action('wear', { outfit: z.enum(OUTFITS) }),
  action('release', { ids: z.array(id).min(1).max(LONGEST_LIST).readonly(), confirmed }),
  action('undo-release', {}),
  action('evolve', { id, into: name }),
  /** A blank nickname takes it away. */
  action('nickname', { id, nickname: typed }),
  action('lock', { id, locked: z.boolean() }),
  /** In an encounter too, until a tussle begins. */
  action('lead', { id }),
  action('to-ranch', { id }),
  /** With `inPlaceOf`, that party member goes to the ranch. */
  action('to-party', { id, inPlaceOf: id.optional() }),
  /** `date` is that of the line-up that the player was shown. */
  action('start-expedition', { date: date.optional() }),
  action('end-expedition', {}),
  action('finish-ending', {}),
  /** These two are taken at any time. A duel under way keeps the difficulty that it began on. */
  action('set-difficulty', { difficulty: z.enum(DIFFICULTIES) }),
  action('dismiss-whats-new', {}),
])

export type AdventureGame = z.infer<typeof adventureGameSchema>
export type AdventureAction = z.infer<typeof adventureActionSchema>
export type ActionOf<Type extends AdventureAction['type']> = Extract<
  AdventureAction,
  { type: Type }
>
/** Those that belong to an activity, and are not taken at any time. */
export type GameAction = Exclude<AdventureAction, ActionOf<'set-difficulty' | 'dismiss-whats-new'>>
export type Approach = z.infer<typeof approach>
export type Bag = z.infer<typeof bag>
export type Challenge = z.infer<typeof challenge>
export type Dialogue = z.infer<typeof dialogue>
export type Expedition = z.infer<typeof expedition>
export type ExpeditionResult = z.infer<typeof expeditionResult>
export type Find = z.infer<typeof find>
export type HabitatState = z.infer<typeof habitatState>
export type OwnedMonster = z.infer<typeof owned>
export type BoardRequest = z.infer<typeof request>
export type Picks = z.infer<typeof picks>
export type Sighting = z.infer<typeof sighting>
export type Tally = z.infer<typeof tally>
export type TussleRecord = z.infer<typeof tussle>
export type Wish = z.infer<typeof wish>
