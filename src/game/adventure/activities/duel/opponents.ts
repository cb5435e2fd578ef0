import { PEOPLES_DUELS } from '../../story/duels'
import { GUARDIAN_DUELS } from './guardian-duels'
import type { OpponentRules } from './line-up'
import type { Opponent, OpponentOf } from './opponent'

const OPPONENTS: { readonly [Kind in Opponent['kind']]: OpponentRules<OpponentOf<Kind>> } = {
  guardian: GUARDIAN_DUELS,
  finale: GUARDIAN_DUELS,
  warden: PEOPLES_DUELS,
  rival: PEOPLES_DUELS,
  wanderer: PEOPLES_DUELS,
}

export const rulesFor = ({ kind }: Opponent): OpponentRules<Opponent> => OPPONENTS[kind]
