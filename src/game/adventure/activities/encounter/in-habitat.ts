import { omit } from '../../../lib/omit'
import { hasSeen } from '../../progress/census'
import { finishTask } from '../../progress/research'
import { findOwned, lead } from '../../ranch/housing'
import type { AdventureAction, HabitatState, Sighting } from '../../state'
import { added, cappedSum } from '../../tally'
import type { Turn, MaybeRefusal } from '../../turn'
import { turnOver } from '../../habitats/arrivals'
import { ruleOf } from '../../habitats/conditions'
import { dropFindWhenDue } from '../../habitats/finds'
import { habitatStateOf } from '../../habitats/habitat-state'
import { roleOf } from '../../habitats/guardians'
import { keepCatch } from './catching'
import { choose, type Venue } from './choices'
import { habitatEncounter, type Encounter } from './encounter'

export function beginEncounter(turn: Turn, sighting: Sighting): undefined {
  const { id, name, gleaming = false } = sighting
  const firstSight = !hasSeen(turn.game, name)
  turn.update({ activity: { type: 'encounter', sightingId: id } })
  turn.tell({ type: 'met', name, gleaming, role: roleOf(sighting, turn.world), firstSight })
  finishTask(turn, turn.world.named(name), 'meet')
}

export function playEncounter(
  turn: Turn,
  sightingId: number,
  action: AdventureAction,
): MaybeRefusal {
  const encounter = habitatEncounter(turn.game, turn.world, sightingId)
  if (action.type !== 'lead') return choose(turn, habitatVenue(turn, sightingId), encounter, action)
  if (encounter.approach.tussle) return { code: 'tussle-begun' }
  const monster = findOwned(turn.game, action.id)
  return monster ? lead(turn, monster) : { code: 'no-such-monster' }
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
      if (ending === 'ran') return
      countEncounter(turn, encounter, sightingId)
      if (ending === 'caught' && capsule) keepCatch(turn, encounter, capsule)
      else letGo(turn, encounter)
      const here = habitatStateOf(turn.game, encounter.species.habitat)
      if (!here) return
      moveRuleOn(turn, here)
      turnOver(turn, here)
      dropFindWhenDue(turn, here)
    },
  }
}

function countEncounter(turn: Turn, { species, approach }: Encounter, sightingId: number): void {
  const habitats = turn.game.habitats.map((state): HabitatState => {
    if (state.habitat !== species.habitat) return state
    return {
      ...omit(state, 'stirred'),
      sightings: state.sightings.filter(({ id }) => id !== sightingId),
      encounters: cappedSum(state.encounters, 1),
      ...(approach.tussle && { stirred: true }),
    }
  })
  turn.update({ habitats })
  turn.count('encounters')
}

function letGo(turn: Turn, { species }: Encounter): void {
  const { escapes, counters } = turn.game
  turn.update({ escapes: added(escapes, species.name, 1), counters: { ...counters, streak: 0 } })
}

function moveRuleOn(turn: Turn, here: HabitatState): void {
  const rule = ruleOf(here.habitat, here)
  if (rule.id === 'tide' && rule.turnsIn === rule.every) {
    turn.tell({ type: 'tide-turned', tide: rule.tide })
  }
  const [leader, next, ...others] = turn.game.party
  if (rule.id === 'heat' && leader && next) {
    turn.update({ party: [next, ...others, leader] })
    turn.tell({ type: 'leader-changed', monster: next })
  }
}
