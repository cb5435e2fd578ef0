import * as z from 'zod'
import { randomStateSchema } from '../lib/random-schema'
import { MAX_CAPSULES, MAX_PARTY } from '../trainer/trainer'
import {
  ACHIEVEMENTS,
  CAPSULES,
  COUNTERS,
  DECORATIONS,
  ENDINGS,
  HABITATS,
  HOMES,
  OUTFITS,
  PLACES,
  SUPPLIES,
} from './ids'
import { MAX_COUNT } from './limits'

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

const bag = z
  .object({
    capsules: z
      .partialRecord(z.enum(CAPSULES), upTo(MAX_CAPSULES))
      .refine((held) => Object.values(held).reduce((sum, each) => sum + each, 0) <= MAX_CAPSULES)
      .readonly(),
    berries: count,
  })
  .readonly()

const owned = z
  .object({
    id,
    name,
    nickname: z.string().min(1).max(MAX_TYPED_LENGTH).optional(),
    gleaming: flag,
    locked: flag,
  })
  .readonly()

/** What has passed between the trainer and one monster. Running away undoes none of it. */
const approach = z.object({ sneaks: count, fed: z.boolean(), breaks: count }).readonly()

const sighting = z.object({ id, name, gleaming: flag, guardian: flag, approach }).readonly()

const find = z.object({ id, kind: z.enum(['berry', 'coins']), amount: count }).readonly()

const habitatState = z
  .object({
    habitat,
    /** Oldest first. */
    sightings: listOf(sighting),
    finds: listOf(find),
    encounters: count,
  })
  .readonly()

const wish = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('species'), name }),
  z.object({ kind: z.literal('type'), monsterType: name }),
  z.object({ kind: z.literal('habitat'), habitat }),
  z.object({ kind: z.literal('rarity'), atLeast: upTo(5) }),
  z.object({ kind: z.enum(['first-throw', 'after-sneak', 'after-berry']) }),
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

/** What the trainer is doing. Each case has a folder in `activities`. */
const activity = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('starter') }),
    z.object({ type: z.literal('roaming') }),
    z.object({ type: z.literal('encounter'), sightingId: id }),
    expedition,
  ])
  .readonly()

const expeditionResult = z.object({ date, score: count, endings }).readonly()

const essenceSource = z.object({ of: z.enum(['family', 'type']), name }).readonly()

const essence = z.object({ family: tally, type: tally }).readonly()
const achievements = setOf(z.enum(ACHIEVEMENTS))
const counters = z.partialRecord(z.enum(COUNTERS), count).readonly()

/** All that a release changed. The generator is not part of it, so an undo never rewinds that. */
const lastRelease = z
  .object({
    /** In the order in which they stood. */
    leavers: listOf(z.object({ monster: owned, home: z.enum(HOMES), position: count }).readonly()),
    before: z.object({ coins: count, essence, achievements, counters }).readonly(),
  })
  .readonly()

const gameFields = z.object({
  rules: z.literal('adventure'),
  activity,
  place: z.enum(PLACES),
  /** One for each open habitat. */
  habitats: listOf(habitatState),
  guardiansCaught: setOf(habitat),
  /** Encounters until a guardian that got away comes back. */
  guardianAway: count,
  tracks: z
    .object({ meter: count, habitat: habitat.nullable(), sightingId: id.nullable() })
    .readonly(),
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
  essence,
  /** Met, and not yet caught. */
  seen: setOf(name),
  /** In the order of catching, so the starter comes first. */
  caught: setOf(name),
  requests: listOf(request),
  achievements,
  counters,
  decorations: setOf(z.enum(DECORATIONS)),
  outfits: setOf(z.enum(OUTFITS)),
  outfit: z.enum(OUTFITS),
  expeditionResults: listOf(expeditionResult),
  ending: z.object({ date, encounters: count, catches: count, unseen: flag }).readonly().nullable(),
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
  action('refill', {}),
  action('pick-up', { id }),
  action('meet', { id }),
  action('throw', { capsule: z.enum(CAPSULES) }),
  action('offer-berry', {}),
  action('sneak', {}),
  action('run', { confirmed }),
  action('buy', { supply: z.enum(SUPPLIES), amount: z.number() }),
  action('restock', {}),
  action('buy-lure', { monsterType: name }),
  action('trade-essence', { source: essenceSource }),
  action('buy-decoration', { decoration: z.enum(DECORATIONS) }),
  action('buy-outfit', { outfit: z.enum(OUTFITS) }),
  action('wear', { outfit: z.enum(OUTFITS) }),
  action('release', { ids: z.array(id).min(1).max(LONGEST_LIST).readonly(), confirmed }),
  action('undo-release', {}),
  action('evolve', { id, into: name }),
  /** A blank nickname takes it away. */
  action('nickname', { id, nickname: typed }),
  action('lock', { id, locked: z.boolean() }),
  action('lead', { id }),
  action('to-ranch', { id }),
  /** With `inPlaceOf`, that party member goes to the ranch. */
  action('to-party', { id, inPlaceOf: id.optional() }),
  /** `date` is that of the line-up that the player was shown. */
  action('start-expedition', { date: date.optional() }),
  action('end-expedition', {}),
  action('finish-ending', {}),
])

export type AdventureGame = z.infer<typeof adventureGameSchema>
export type AdventureAction = z.infer<typeof adventureActionSchema>
export type ActionOf<Type extends AdventureAction['type']> = Extract<
  AdventureAction,
  { type: Type }
>
export type Approach = z.infer<typeof approach>
export type Bag = z.infer<typeof bag>
export type EssenceSource = z.infer<typeof essenceSource>
export type Expedition = z.infer<typeof expedition>
export type ExpeditionResult = z.infer<typeof expeditionResult>
export type Find = z.infer<typeof find>
export type HabitatState = z.infer<typeof habitatState>
export type OwnedMonster = z.infer<typeof owned>
export type BoardRequest = z.infer<typeof request>
export type Sighting = z.infer<typeof sighting>
export type Tally = z.infer<typeof tally>
export type Wish = z.infer<typeof wish>
