import type { Card } from '@game/duel/cards'
import type { Hardship } from '@game/gauntlet/ids'
import { HARDSHIP_NUMBERS } from '@game/gauntlet/tuning'
import type { Opponent, Prize, RunView, StopView } from '@game/gauntlet/view-types'
import { CloudLightning } from '@lucide/vue'
import { formatDate, formatList, t, typeName } from '@shared/translator'
import { paragraph, type Term } from '@renderer/components/duel/terms'
import { twistName } from '@renderer/components/duel/twist-words'

const LANES = ['0', '1', '2'] as const

const laneName = (lane: number): string => t(`gauntlet.map.lanes.${LANES[lane] ?? '1'}`)

/** `day` is YYYY-MM-DD, on the player's own calendar. */
export const dayText = (day: string): string => formatDate(new Date(`${day}T12:00`).getTime())

export const hardshipTerm = (hardship: Hardship): Term => ({
  name: t(`gauntlet.hardships.${hardship}.name`),
  icon: CloudLightning,
  meaning: t(`gauntlet.hardships.${hardship}.meaning`, HARDSHIP_NUMBERS),
})

export const stopName = (stop: StopView): string =>
  t(
    stop.kind === 'event'
      ? `gauntlet.stories.${stop.event}.title`
      : `gauntlet.map.kinds.${stop.kind}`,
  )

export const placeText = (leg: number, { lane }: StopView): string =>
  t('gauntlet.map.place', { stop: leg + 1, lane: laneName(lane) })

const memberText = (card: Card): string =>
  t('gauntlet.map.member', { ...card, type: typeName(card.type) })

const opponentText = ({ team, twists }: Opponent): string =>
  paragraph(
    t('gauntlet.map.fields', { members: formatList(team.map(memberText)) }),
    twists.length > 0 && t('gauntlet.map.carries', { twists: formatList(twists.map(twistName)) }),
  )

const prizeText = ({ charms }: Prize): string =>
  t('gauntlet.map.charms', { charms: formatList(charms.map(twistName)) })

/** What a stop offers, apart from who is there. */
export function gistOf(stop: StopView): string {
  if (!('opponent' in stop))
    return t(`gauntlet.stories.${stop.kind === 'event' ? stop.event : stop.kind}.gist`)
  const level = t(`gauntlet.map.levels.${stop.opponent.level}`)
  if (stop.kind === 'guardian') return paragraph(level, t('gauntlet.map.lastDuel'))
  return paragraph(
    level,
    t('gauntlet.map.acorns', { count: stop.prize.acorns }),
    t('gauntlet.map.picks', { count: stop.prize.picks }),
  )
}

export function onwardText(legs: RunView['legs'], leg: number, { next }: StopView): string {
  const stops = (legs[leg + 1] ?? [])
    .filter(({ lane }) => next.includes(lane))
    .map((stop) => t('gauntlet.map.onward', { kind: stopName(stop), lane: laneName(stop.lane) }))
  return stops.length > 0
    ? t('gauntlet.map.leadsTo', { stops: formatList(stops) })
    : t('gauntlet.map.end')
}

/** All that the map shows of a stop, for a screen reader. */
export const stopText = (legs: RunView['legs'], leg: number, stop: StopView): string =>
  paragraph(
    'opponent' in stop && opponentText(stop.opponent),
    gistOf(stop),
    'prize' in stop && stop.prize.charms.length > 0 && prizeText(stop.prize),
    onwardText(legs, leg, stop),
  )

/** Which trail a run was, in a few short labels. */
export function originMarks(run: {
  tier: number
  daily: string | null
  firstTry?: boolean
}): string[] {
  return [
    t('gauntlet.tier', run),
    ...(run.daily ? [t('gauntlet.record.daily', { date: dayText(run.daily) })] : []),
    ...(run.firstTry ? [t('gauntlet.record.firstTry')] : []),
  ]
}

const PLACES = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
] as const

/** A run never tells the same one twice. */
export const spoilsStory = (duelsFought: number): string =>
  t(`gauntlet.stories.reward.after.${PLACES[duelsFought - 1] ?? 'first'}`)
