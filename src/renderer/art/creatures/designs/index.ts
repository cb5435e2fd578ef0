import type { StandardType } from '@game/roster/monster'
import type { Designs } from '../design'
import { BUG } from './bug'
import { DRAGON } from './dragon'
import { ELECTRIC } from './electric'
import { FAIRY } from './fairy'
import { FIGHTING } from './fighting'
import { FIRE } from './fire'
import { GHOST } from './ghost'
import { GRASS } from './grass'
import { GROUND } from './ground'
import { ICE } from './ice'
import { NORMAL } from './normal'
import { POISON } from './poison'
import { PSYCHIC } from './psychic'
import { ROCK } from './rock'
import { WATER } from './water'

/** The built-in roster's designs, under the type that each is drawn as. */
export const DESIGNS: Record<StandardType, Designs> = {
  Bug: BUG,
  Dragon: DRAGON,
  Electric: ELECTRIC,
  Fairy: FAIRY,
  Fighting: FIGHTING,
  Fire: FIRE,
  Ghost: GHOST,
  Grass: GRASS,
  Ground: GROUND,
  Ice: ICE,
  Normal: NORMAL,
  Poison: POISON,
  Psychic: PSYCHIC,
  Rock: ROCK,
  Water: WATER,
}
