import type { Appearance, Monster } from '@game/roster/monster'
import type { Art } from './bitmap-cache'
import type { Form, Mood } from './creatures/portrait'
import { lostPictures } from './pictures/lost'

/** Makes a drawing function into cacheable art, keyed by its name and arguments. */
export function artOf<Args extends unknown[]>(
  name: string,
  draw: (...args: Args) => string | Promise<string>,
  aspect = 1,
): (...args: Args) => Art {
  return (...args) => ({ key: JSON.stringify([name, args]), aspect, svg: () => draw(...args) })
}

/** The same for a drawing function that is loaded when it first draws: no first frame needs one. */
export function lazyArt<Args extends unknown[]>(
  name: string,
  load: () => Promise<(...args: Args) => string | Promise<string>>,
  aspect = 1,
): (...args: Args) => Art {
  return artOf(name, async (...args: Args) => (await load())(...args), aspect)
}

export type Likeness = Pick<Monster, 'name' | 'type' | 'strength'> & Appearance

const portrait = lazyArt('portrait', async () => (await import('./pictures/figure')).figureSvg)

export function portraitArt(monster: Likeness, form: Form = 'normal', mood: Mood = 'idle'): Art {
  const { name, type, strength } = monster
  const { look, picture: named } = monster
  const picture = named && !lostPictures.has(named) ? named : undefined
  return portrait(
    { name, type, strength, look, picture },
    { form, mood: picture || form === 'silhouette' ? 'idle' : mood },
  )
}

export const capsuleArt = lazyArt(
  'capsule',
  async () => (await import('./props/capsule')).capsuleSvg,
)
export const trainerArt = lazyArt(
  'trainer',
  async () => (await import('./people/trainer')).trainerSvg,
)
export const characterArt = lazyArt(
  'character',
  async () => (await import('./people/portrait')).characterSvg,
)
export const tallGrassArt = lazyArt(
  'tall grass',
  async () => (await import('./props/tall-grass')).tallGrassSvg,
  2,
)

const effects = () => import('./props/effects')

export const FLAME = lazyArt('flame', async () => (await effects()).flameSvg)()
export const HEART = lazyArt('heart', async () => (await effects()).heartSvg)()
export const LEAF = lazyArt('leaf', async () => (await effects()).leafSvg)()
export const PUFF = lazyArt('puff', async () => (await effects()).puffSvg)()
export const SPARKLE = lazyArt('sparkle', async () => (await effects()).sparkleSvg)()

export const duelPropArt = lazyArt(
  'duel prop',
  async () => (await import('./props/duel-effects')).duelPropSvg,
)
export const twistArt = lazyArt('twist', async () => (await import('./twists/medallion')).twistSvg)
