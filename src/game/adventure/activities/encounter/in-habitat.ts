import { capsuleCount } from '../../bag'
import type { CapsuleId, EncounterEnding } from '../../ids'
import { hasSeen } from '../../progress/census'
import type { AdventureAction, HabitatState } from '../../state'
import { added, cappedSum } from '../../tally'
import type { Turn, MaybeRefusal } from '../../turn'
import { dropFindWhenDue } from '../../habitats/finds'
import { habitatStateOf } from '../../habitats/habitat-state'
import { guardianGotAway, roleOf } from '../../habitats/guardians'
import { warmTracks } from '../../habitats/tracks'
import { keepCatch } from './catching'
import { choose, type Venue } from './choices'
import { habitatEncounter, type Encounter } from './encounter'

export function meet(turn: Turn, here: HabitatState, id: number): MaybeRefusal {
  const { game, world } = turn
  const sighting = here.sightings.find((each) => each.id === id)
  if (!sighting) return { code: 'no-such-sighting' }
  if (capsuleCount(game.bag) === 0) return { code: 'bag-empty' }
  const { name, gleaming = false } = sighting
  const firstSight = !hasSeen(game, name)
  turn.update({
    activity: { type: 'encounter', sightingId: id },
    seen: firstSight ? [...game.seen, name] : game.seen,
  })
  turn.tell({ type: 'met', name, gleaming, role: roleOf(sighting, world), firstSight })
}

export function playEncounter(
  turn: Turn,
  sightingId: number,
  action: AdventureAction,
): MaybeRefusal {
  const encounter = habitatEncounter(turn.game, turn.world, sightingId)
  return choose(turn, habitatVenue(turn, sightingId), encounter, action)
}

function habitatVenue(turn: Turn, sightingId: number): Venue {
  return {
    dice: turn.dice,
    keep({ species, bag, approach }) {
      turn.update({ bag })
      turn.updateHabitat(species.habitat, ({ sightings }) => ({
        sightings: sightings.map((each) => (each.id === sightingId ? { ...each, approach } : each)),
      }))
    },
    end(encounter, ending, capsule) {
      turn.update({ activity: { type: 'roaming' } })
      // It stays as it is and nothing is counted, so nothing can be gained by running.
      if (ending === 'ran' || ending === 'out-of-capsules') return
      countEncounter(turn, encounter, sightingId)
      conclude(turn, encounter, ending, capsule)
    },
  }
}

function countEncounter(turn: Turn, { species }: Encounter, sightingId: number): void {
  turn.updateHabitat(species.habitat, ({ sightings, encounters }) => ({
    sightings: sightings.filter(({ id }) => id !== sightingId),
    encounters: cappedSum(encounters, 1),
  }))
  turn.update({ guardianAway: Math.max(turn.game.guardianAway - 1, 0) })
  turn.count('encounters')
  warmTracks(turn, sightingId)
}

function conclude(
  turn: Turn,
  encounter: Encounter,
  ending: EncounterEnding,
  capsule: CapsuleId | undefined,
): void {
  if (ending === 'caught' && capsule) keepCatch(turn, encounter, capsule)
  else letGo(turn, encounter, capsule !== undefined || encounter.approach.breaks > 0)
  const here = habitatStateOf(turn.game, encounter.species.habitat)
  if (here) dropFindWhenDue(turn, here)
}

function letGo(turn: Turn, { species, role }: Encounter, afterThrow: boolean): void {
  const { escapes, counters } = turn.game
  turn.update({
    escapes: afterThrow ? added(escapes, species.name, 1) : escapes,
    counters: { ...counters, streak: 0 },
  })
  if (role !== 'wild') guardianGotAway(turn)
}
