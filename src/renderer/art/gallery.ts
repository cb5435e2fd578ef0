import type { Monster } from '@game/roster/monster'
import type { Art } from './bitmap-cache'
import type { Form, Mood } from './creatures/portrait'
import { capsuleSvg } from './props/capsule'
import { flameSvg } from './props/flame'
import { heartSvg } from './props/heart'
import { leafSvg } from './props/leaf'
import { puffSvg } from './props/puff'
import { sparkleSvg } from './props/sparkle'
import { tallGrassSvg } from './props/tall-grass'
import { trainerSvg } from './props/trainer'

/** Makes a drawing function into cacheable art, keyed by its name and arguments. */
export function artOf<Args extends unknown[]>(
  name: string,
  draw: (...args: Args) => string | Promise<string>,
  aspect = 1,
): (...args: Args) => Art {
  return (...args) => ({ key: JSON.stringify([name, args]), aspect, svg: () => draw(...args) })
}

export type Likeness = Pick<Monster, 'name' | 'type' | 'strength'>

// The creature kit is a fifth of the script, and no first frame needs it.
const portrait = artOf('portrait', async (monster: Likeness, look: { form: Form; mood: Mood }) => {
  const { portraitSvg } = await import('./creatures/portrait')
  return portraitSvg(monster, look)
})

export function portraitArt(monster: Likeness, form: Form = 'normal', mood: Mood = 'idle'): Art {
  const { name, type, strength } = monster
  return portrait({ name, type, strength }, { form, mood: form === 'silhouette' ? 'idle' : mood })
}

export const capsuleArt = artOf('capsule', capsuleSvg)
export const trainerArt = artOf('trainer', trainerSvg)
export const tallGrassArt = artOf('tall grass', tallGrassSvg, 2)
export const FLAME = artOf('flame', flameSvg)()
export const HEART = artOf('heart', heartSvg)()
export const LEAF = artOf('leaf', leafSvg)()
export const PUFF = artOf('puff', puffSvg)()
export const SPARKLE = artOf('sparkle', sparkleSvg)()
