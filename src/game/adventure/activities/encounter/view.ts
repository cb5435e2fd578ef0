import { choicesOf, intentOf } from '../../../duel/forecast'
import { oddsOf } from '../../../throw/throw'
import { heldIn } from '../../bag'
import { CAPSULES, type CapsuleId } from '../../ids'
import { TUSSLE_ROUNDS } from '../../limits'
import { hasCaught } from '../../progress/census'
import type { AdventureGame } from '../../state'
import type {
  AdventureEncounterView,
  OddsView,
  ThrowChoice,
  TussleChoice,
  TussleView,
} from '../../view-types'
import {
  afterBerry,
  berryRefusal,
  helpRefusal,
  throwRefusal,
  tussleRefusal,
  withTussle,
} from './choices'
import type { Encounter } from './encounter'
import {
  catchChance,
  divisorOf,
  modifiersOf,
  patienceLeft,
  patienceOf,
  termsOf,
  throwsCounted,
} from './terms'
import { afterRound, mostTiring, roundsLeft, wildMove, wildOf, type Tussle } from './tussle'
import { bondForCatch } from './catching'

export function viewEncounter(game: AdventureGame, encounter: Encounter): AdventureEncounterView {
  const { sightingId, species, gleaming, role, bag, approach, partner, tussle } = encounter
  return {
    ...viewOdds(encounter),
    sightingId,
    habitat: species.habitat,
    isNew: sightingId !== null && !hasCaught(game, species.name),
    gleaming,
    role,
    bag,
    partner,
    bondForCatch: bondForCatch(encounter),
    canChangePartner: sightingId !== null && !approach.tussle && game.party.length > 1,
    tussle: tussle && viewTussle(encounter, tussle),
  }
}

const kindsIn = ({ bag }: Encounter): CapsuleId[] =>
  CAPSULES.filter((kind) => kind !== 'catch' && heldIn(bag, kind) > 0)

function viewTussle(encounter: Encounter, tussle: Tussle): TussleView {
  const { position } = tussle
  const refusal = tussleRefusal(encounter) ?? null
  const standing = { position, roundsLeft: roundsLeft(tussle), rounds: TUSSLE_ROUNDS, refusal }
  if (refusal) return { ...standing, intent: null, choices: [], bestChances: null }
  const shown = wildMove(tussle)
  const choices = choicesOf(position, shown).map((choice) => {
    if (choice.refusal) return { ...choice, faints: false, chances: {} }
    const next = afterRound(tussle, shown, choice.move)
    return { ...choice, faints: wildOf(next).health === 0, chances: chancesAfter(encounter, next) }
  })
  const best = mostTiring(tussle)
  const bestChances = best ? chancesAfter(encounter, best) : null
  return { ...standing, intent: intentOf(position, 1, shown), choices, bestChances }
}

function chancesAfter(encounter: Encounter, tussle: Tussle): TussleChoice['chances'] {
  const faints = wildOf(tussle).health === 0
  return Object.fromEntries(
    (['catch', ...kindsIn(encounter)] as const).map((kind) => [
      kind,
      faints ? 0 : catchChance(withTussle(encounter, tussle), kind),
    ]),
  )
}

export function viewOdds(encounter: Encounter): OddsView {
  const { name, strength, rarity } = encounter.species
  const [left, total] = [patienceLeft(encounter), patienceOf(encounter)]
  const others = kindsIn(encounter)
  return {
    name,
    strength,
    rarity,
    modifiers: modifiersOf(encounter),
    patience: left === null || total === null ? null : { left, total },
    throws: [viewThrow(encounter, 'catch'), ...others.map((kind) => viewThrow(encounter, kind))],
  }
}

function viewThrow(encounter: Encounter, capsule: CapsuleId): ThrowChoice {
  const beyondHelp = helpRefusal(encounter, capsule) ?? null
  return {
    capsule,
    held: heldIn(encounter.bag, capsule),
    divisor: divisorOf(capsule, encounter.species.habitat),
    odds: oddsOf(termsOf(encounter, capsule)),
    chance: catchChance(encounter, capsule),
    throwsCounted: throwsCounted(encounter, capsule),
    refusal: throwRefusal(encounter, capsule) ?? null,
    berry: {
      chance: catchChance(afterBerry(encounter), capsule),
      refusal: berryRefusal(encounter) ?? beyondHelp,
    },
  }
}
