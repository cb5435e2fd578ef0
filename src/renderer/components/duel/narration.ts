import { edgeOf, shownName } from '@game/duel/cards'
import { totalOf } from '@game/duel/damage'
import type { DuelView } from '@game/duel/duel'
import type { DamageParts, DuelEvent } from '@game/duel/events'
import type { Choice, Forecast, HealthChange, Intent } from '@game/duel/forecast'
import { ACTIONS, NUMBERS, STATUSES, type Status } from '@game/duel/moves'
import { activeOf, otherSeat, SEATS } from '@game/duel/position'
import type { Fighter, Outcome, Position, Seat, Side } from '@game/duel/position'
import { ruleOf } from '@game/duel/twists/twists'
import { formatChange, formatList, formatSeries, t, typeName } from '@shared/translator'
import { isAbout, twistsIn } from './beats'
import { actionName, actionTerm, paragraph, statusTerm } from './terms'
import { twistName, twistState, twistText } from './twist-words'

// Every sentence about a duel in play. The screen shows the same words that a reader speaks.

const MOST_TWISTS_READ = 3

/** Says whose it is, as both sides can field the same species. */
function monsterName(
  { takeTurns, sides }: Position,
  { seat, name }: { seat: Seat; name: string },
): string {
  if (takeTurns) return t('duel.sides.playersMonster', { number: seat + 1, name })
  if (seat === 0) return name
  const { isWild } = activeOf(sides[seat]).card
  return t(isWild ? 'duel.sides.wildMonster' : 'duel.sides.rivalMonster', { name })
}

const activeName = (position: Position, seat: Seat): string =>
  monsterName(position, { seat, name: shownName(activeOf(position.sides[seat]).card) })

export function sideName({ takeTurns }: Position, seat: Seat): string {
  if (takeTurns) return t('duel.sides.player', { number: seat + 1 })
  return t(seat === 0 ? 'duel.sides.own' : 'duel.sides.rival')
}

export const moveName = ({ action, newcomer }: Intent): string =>
  newcomer ? t('duel.board.swapTo', { name: newcomer.name }) : actionName(action)

export function outcomeText({ takeTurns }: Position, outcome: Outcome): string {
  if (outcome === 'draw') return t('duel.result.draw')
  if (takeTurns) return t('duel.result.playerWon', { number: outcome + 1 })
  return t(outcome === 0 ? 'duel.result.won' : 'duel.result.lost')
}

/** Null for what the position says well enough. */
function eventText(position: Position, event: DuelEvent): string | null {
  if (event.type === 'dusk') return t('duel.events.dusk')
  if (event.type === 'end') return outcomeText(position, event.outcome)
  const name = monsterName(position, event)
  switch (event.type) {
    case 'act':
      if (event.action === 'swap') return null
      if (event.action === 'guard') return t('duel.events.guard', { name })
      return t('duel.events.act', { name, action: actionName(event.action) })
    case 'cancel':
      return t(`duel.events.cancel.${event.cause}`, { name, action: actionName(event.action) })
    case 'hit':
      return paragraph(
        ...event.parts.twists.map(({ twist, amount }) =>
          t(amount > 0 ? 'duel.events.twistAdds' : 'duel.events.twistTakes', {
            twist: twistName(twist),
            amount: Math.abs(amount),
          }),
        ),
        t(`duel.events.hit.${event.guard}`, { ...event, name }),
      )
    case 'hurt':
      return t(`duel.events.hurt.${event.cause}`, { ...event, name })
    case 'heal':
      return t('duel.events.heal', { ...event, name })
    case 'sparks':
      if (event.cause === 'earned' || event.cause === 'spent') return null
      return t(event.change < 0 ? 'duel.events.jolted' : 'duel.events.sparked', {
        side: sideName(position, event.seat),
        count: Math.abs(event.change),
      })
    case 'twist':
      return t('duel.events.twist', { twist: twistName(event.twist) })
    case 'restore':
      return t('duel.events.restore', { name })
    case 'status':
      return t(`duel.events.status.${event.status}`, { name })
    case 'expire':
      if (event.status !== 'burn' || event.cause === 'left') return null
      return t('duel.events.burnEnds', { name })
    case 'faint':
      return t('duel.events.faint', { name })
    case 'enter':
      if (event.cause !== 'swap') return t('duel.events.enter', { name })
      return t('duel.events.swap', { from: monsterName(position, event.from), name: event.name })
  }
}

export const eventsText = (position: Position, events: readonly DuelEvent[]): string =>
  paragraph(...events.map((event) => eventText(position, event)))

export function intentText(position: Position, { seat, action, hit, newcomer }: Intent): string {
  const values = { name: activeName(position, seat), action: actionName(action) }
  if (newcomer) return t('duel.position.showsSwap', { ...values, newcomer: newcomer.name })
  if (hit) return t('duel.position.showsHit', { ...values, amount: hit.amount })
  const { heals, thorns } = ACTIONS[action]
  const { power } = activeOf(position.sides[seat]).card
  if (heals) return t('duel.position.showsHeal', { ...values, amount: heals })
  if (thorns !== null) return t('duel.position.showsThorns', { ...values, amount: power + thorns })
  return t('duel.position.shows', values)
}

/** What the player must respond to. */
export function promptText({ position, intent, seat }: DuelView): string {
  const turn = intent ? 'duel.position.toAnswer' : 'duel.position.toShow'
  return paragraph(
    ...position.sides.flatMap(({ twists }) =>
      twists.map((id) => twistState(id, position.round)?.sentence),
    ),
    intent && intentText(position, intent),
    position.takeTurns && t(turn, { number: seat + 1 }),
  )
}

/** How a hit adds up. Null for one that is plain power. */
function workingText(all: DamageParts): string | null {
  const plain = (...names: Exclude<keyof DamageParts, 'twists'>[]): string[] =>
    names
      .filter((part) => all[part] !== 0)
      .map((part) => t(`duel.forecast.parts.${part}`, { amount: formatChange(all[part]) }))
  const parts = [
    ...plain('action', 'matchup', 'rally', 'poise', 'soak'),
    ...all.twists.map(({ twist, amount }) =>
      t('duel.forecast.parts.twist', { twist: twistName(twist), amount: formatChange(amount) }),
    ),
    ...plain('least', 'guard'),
  ]
  if (parts.length === 0) return null
  const base = t('duel.forecast.parts.power', { amount: all.power })
  return t('duel.forecast.working', { total: totalOf(all), parts: formatSeries([base, ...parts]) })
}

/** What the move is, and how its damage comes about: in the forecast round, if there is one. */
export function meaningText(position: Position, move: Intent, forecast?: Forecast | null): string {
  const landed = forecast?.events.find((event) => event.type === 'hit' && event.seat !== move.seat)
  const parts = landed?.type === 'hit' ? landed.parts : move.hit?.parts
  const side = position.sides[move.seat]
  const { meaning } = actionTerm(move.action, activeOf(side).card, side.twists)
  const tolls = (['burn', 'dusk'] as const)
    .filter((toll) =>
      forecast?.events.some((event) => event.type === 'hurt' && event.cause === toll),
    )
    .map((toll) => t(`duel.forecast.includes.${toll}`))
  // Those that change the move's own hit are in its working.
  const twists = new Set(
    forecast?.events
      .flatMap((event) => (event === landed ? [] : twistsIn(event)))
      .map(({ twist }) => twistName(twist)),
  )
  return paragraph(
    meaning,
    parts && workingText(parts),
    ...tolls,
    twists.size > 0 && t('duel.forecast.includes.twists', { names: formatList([...twists]) }),
  )
}

export const verdictOf = (outcome: Outcome, seat: Seat): 'wins' | 'loses' | 'draws' =>
  outcome === 'draw' ? 'draws' : outcome === seat ? 'wins' : 'loses'

/** What a monster heals in a round in which it is also hurt, which its net change would hide. */
export function hiddenHealing(
  { events }: Forecast,
  { seat, slot, before, after }: HealthChange,
): number {
  const healed = events
    .filter((event) => isAbout(event, seat, slot))
    .reduce((sum, event) => sum + (event.type === 'heal' ? event.amount : 0), 0)
  return after === 0 || healed === after - before ? 0 : healed
}

function healthChangeText(position: Position, forecast: Forecast, change: HealthChange): string {
  const { before, after } = change
  const name = monsterName(position, change)
  const healed = hiddenHealing(forecast, change)
  if (healed)
    return t('duel.forecast.nets', { name, healed, taken: before + healed - after, after })
  const kind =
    after === 0 ? 'faints' : after < before ? 'takes' : after > before ? 'gains' : 'stays'
  const values = { name, amount: Math.abs(after - before), after }
  return t(`duel.forecast.${kind}`, values)
}

/** The events that a forecast's health leaves untold, and that outlast the round. */
export const consequencesOf = ({ events, position }: Forecast): DuelEvent[] =>
  events.filter((event, at) => {
    if (event.type === 'cancel' || event.type === 'restore') return true
    if (event.type === 'enter') return event.cause !== 'swap'
    if (event.type !== 'status') return false
    const side = position.sides[event.seat]
    const isRenewed = events
      .slice(at + 1)
      .some(
        (later) =>
          later.type === 'status' && later.seat === event.seat && later.status === event.status,
      )
    return !isRenewed && side.active === event.slot && side.statuses[event.status] > 0
  })

export const fightersOf = ({ health }: Forecast): HealthChange[] =>
  health.filter(({ isWaiting }) => !isWaiting)

/** The most important first, for a listener who moves on early. */
function forecastText(position: Position, seat: Seat, forecast: Forecast): string {
  const { outcome, health } = forecast
  const fighters = fightersOf(forecast)
  const healths = [
    ...fighters.filter((change) => change.seat === seat),
    ...fighters.filter((change) => change.seat !== seat),
    ...health.filter((change) => !fighters.includes(change)),
  ].map((change) => healthChangeText(position, forecast, change))
  if (outcome !== null) return paragraph(t(`duel.forecast.${verdictOf(outcome, seat)}`), ...healths)

  const { sides } = forecast.position
  const sparks = { own: sides[seat].sparks, theirs: sides[otherSeat(seat)].sparks }
  return paragraph(
    ...healths,
    consequencesOf(forecast).length > 0 && eventsText(position, consequencesOf(forecast)),
    SEATS.some((each) => sides[each].sparks !== position.sides[each].sparks) &&
      t('duel.forecast.sparks', sparks),
  )
}

/** The exact result of a move, or why it can't be made. */
export function resultText(position: Position, choice: Choice): string {
  const { seat, action, refusal, forecast, hit, newcomer } = choice
  if (refusal && refusal !== 'already-active' && refusal !== 'empty-slot') {
    const { sparks, twists } = position.sides[seat]
    return t(`duel.refusals.${refusal}`, { costs: ruleOf(action, twists).costs, sparks })
  }
  if (forecast) return forecastText(position, seat, forecast)
  if (hit) return t('duel.forecast.unanswered', { amount: hit.amount })
  const arrival = newcomer && position.sides[seat].team[newcomer.slot]
  if (arrival) return t('duel.forecast.arrives', { health: arrival.health })
  return meaningText(position, choice)
}

export const choiceText = (position: Position, choice: Choice): string =>
  t('duel.forecast.of', { move: moveName(choice), result: resultText(position, choice) })

export const statusesOf = ({ statuses }: Side): Status[] =>
  STATUSES.filter((status) => statuses[status] > 0)

export const statusMeaning = ({ statuses }: Side, status: Status): string =>
  paragraph(
    statusTerm(status).meaning,
    status === 'burn' && t('duel.position.burnLeft', { count: statuses.burn }),
  )

export const cardText = ({ card, trickUsed }: Fighter): string =>
  paragraph(
    t('duel.position.card', { ...card, type: typeName(card.type) }),
    t(trickUsed ? 'duel.position.movesSpent' : 'duel.position.moves', {
      signature: actionName(card.signature),
      trick: actionName(card.trick),
    }),
  )

export function healthText(position: Position, seat: Seat, fighter: Fighter): string {
  const { card, health, maxHealth } = fighter
  const values = {
    name: monsterName(position, { seat, name: shownName(card) }),
    health,
    most: maxHealth,
  }
  if (health === 0) return t('duel.position.fainted', values)
  const isActive = fighter === activeOf(position.sides[seat])
  return t(isActive ? 'duel.position.health' : 'duel.position.waiting', values)
}

export const sparksText = (position: Position, seat: Seat): string =>
  t('duel.position.sparks', { side: sideName(position, seat), count: position.sides[seat].sparks })

/** How a monster of this seat stands against the opponent in the ring. Null if they are level. */
export function matchupText(position: Position, seat: Seat, { card }: Fighter): string | null {
  const opponent = activeOf(position.sides[otherSeat(seat)]).card
  const edge = edgeOf(card, opponent)
  const own = monsterName(position, { seat, name: shownName(card) })
  const foe = activeName(position, otherSeat(seat))
  const [name, other] = edge > 0 ? [own, foe] : [foe, own]
  if (edge === 0) return null
  const isMutual = edge === edgeOf(opponent, card)
  return t(isMutual ? 'duel.position.bothStrong' : 'duel.position.strong', { name, other })
}

/** A long list is only named, as each of its medallions explains itself. */
function twistsText(position: Position, seat: Seat): string | null {
  const { twists } = position.sides[seat]
  if (twists.length === 0) return null
  return paragraph(
    t('twists.held', { side: sideName(position, seat), names: formatList(twists.map(twistName)) }),
    ...(twists.length > MOST_TWISTS_READ ? [] : twists.map((id) => twistText(id))),
  )
}

function sideText(position: Position, seat: Seat): string {
  const side = position.sides[seat]
  const active = activeOf(side)
  return paragraph(
    healthText(position, seat, active),
    ...statusesOf(side).map((status) =>
      t('duel.position.status', {
        status: statusTerm(status).name,
        meaning: statusMeaning(side, status),
      }),
    ),
    cardText(active),
    ...side.team.map((fighter) => fighter !== active && healthText(position, seat, fighter)),
    sparksText(position, seat),
    twistsText(position, seat),
  )
}

export const isDusk = ({ round }: Position): boolean => round >= NUMBERS.duskRound

/** All that the screen shows, with the side that chooses first. */
export function positionText(view: DuelView): string {
  const { position, seat, outcome } = view
  if (outcome !== null) return outcomeText(position, outcome)
  return paragraph(
    t('duel.position.round', { round: position.round }),
    isDusk(position) && t('duel.position.dusk'),
    sideText(position, seat),
    sideText(position, otherSeat(seat)),
    matchupText(position, seat, activeOf(position.sides[seat])),
    promptText(view),
  )
}
