import { appIconSvg } from '../../props/app-icon'
import { capsuleSvg } from '../../props/capsule'
import { cloudSvg } from '../../props/cloud'
import { counterSvg } from '../../props/counter'
import { flameSvg } from '../../props/flame'
import { heartSvg } from '../../props/heart'
import { keeperSvg } from '../../props/keeper'
import { leafSvg } from '../../props/leaf'
import { puffSvg } from '../../props/puff'
import { sparkleSvg } from '../../props/sparkle'
import { tallGrassSvg } from '../../props/tall-grass'
import { trainerSvg } from '../../props/trainer'
import { backdropSvg } from '../backdrop'

export const SCENES = ['title', 'camp', 'meadow', 'shop', 'farewell', 'study', 'arcade'] as const
const DAYLIGHTS = ['day', 'night'] as const

function variants<T extends string>(
  name: string,
  values: readonly T[],
  draw: (value: T) => string,
) {
  return values.map((value) => ({ name: `${name}-${value}`, draw: () => draw(value) }))
}

/** Every backdrop and every prop, for the tests and the contact sheets. */
export const BACKDROPS = SCENES.flatMap((scene) =>
  variants(scene, DAYLIGHTS, (daylight) => backdropSvg(scene, daylight)),
)

export const PROPS = [
  ...variants('keeper', ['idle', 'blink', 'happy', 'sorry'], keeperSvg),
  ...variants('tall-grass', DAYLIGHTS, tallGrassSvg),
  ...variants('trainer-stand', ['Ada', 'Kofi', 'Mei'], (name) => trainerSvg('stand', name)),
  ...variants('trainer-wave', ['Ada', 'Rowan', 'Priya'], (name) => trainerSvg('wave', name)),
  ...variants('capsule', ['closed', 'open', 'empty'], capsuleSvg),
  ...variants('cloud', DAYLIGHTS, cloudSvg),
  ...variants('counter', DAYLIGHTS, counterSvg),
  { name: 'app-icon', draw: appIconSvg },
  { name: 'flame', draw: flameSvg },
  { name: 'heart', draw: heartSvg },
  { name: 'leaf', draw: leafSvg },
  { name: 'puff', draw: puffSvg },
  { name: 'sparkle', draw: sparkleSvg },
]
