import type { PersonId } from '@game/adventure/story/people'
import type { Mood } from '../character'
import type { Figure } from '../kit/figure'
import { baker } from './baker'
import { bandleader } from './bandleader'
import { child } from './child'
import { clockmender } from './clockmender'
import { mentor } from './mentor'
import { postie } from './postie'
import { rancher } from './rancher'
import { rival } from './rival'
import { shopkeeper } from './shopkeeper'
import { wardenOfCaves } from './warden-caves'
import { wardenOfFields } from './warden-fields'
import { wardenOfLake } from './warden-lake'
import { wardenOfMarsh } from './warden-marsh'
import { wardenOfRidge } from './warden-ridge'
import { wardenOfSummit } from './warden-summit'

export const CAST: Record<PersonId, (mood: Mood) => Figure> = {
  mentor,
  rival,
  shopkeeper,
  'warden-fields': wardenOfFields,
  'warden-lake': wardenOfLake,
  'warden-caves': wardenOfCaves,
  'warden-ridge': wardenOfRidge,
  'warden-marsh': wardenOfMarsh,
  'warden-summit': wardenOfSummit,
  baker,
  postie,
  child,
  clockmender,
  rancher,
  bandleader,
}
