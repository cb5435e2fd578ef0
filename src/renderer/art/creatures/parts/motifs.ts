import { at } from '../drawing/geometry'
import { fan, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { glow, shade, tint, WHITE } from '../drawing/tones'
import { GOLD, IVORY } from '../palette'

/** A small thing that many parts are built from: rooted at the origin, about 50 tall. */
export type Motif = (colour: string) => Drawing

export const leaf: Motif = (colour) =>
  solid(
    colour,
    '0,4! -14,-18 -9,-39 5,-54! 14,-34 13,-14',
    line('0,2 -1,-20 3,-42 | -1,-14 -8,-23 | -1,-22 7,-30', shade(shade(colour)), 1.8),
  )

export const petal: Motif = (colour) =>
  solid(colour, '0,4! -14,-22 -12,-44 0,-52 12,-44 14,-22', patch(tint(colour), '0,-8,6,24'))

const FLAME = '0,6 -17,-4 -20,-22 -16,-36! -9,-27! -5,-45 9,-62! 9,-46 14,-32! 21,-40! 23,-20 17,-3'

export const flame: Motif = (colour) =>
  solid(
    colour,
    FLAME,
    put(at(0, 4, 0.66), patch(glow(colour), FLAME)),
    patch('#fffbd8', '0,6 -7,-4 1,-19! 7,-4'),
  )

export const crystal: Motif = (colour) =>
  solid(
    colour,
    '-8,8! -13,-32! 0,-52! 13,-34! 8,8!',
    patch(tint(colour), '-20,8! -20,-52! 0,-52! -2,-30! -1,8!'),
    line('-12,-32! -2,-29! 12,-34', WHITE, 1.4),
  )

export const bolt: Motif = (colour) =>
  solid(colour, '-5,6! -6,-15! -18,-14! 7,-58! 6,-34! 19,-36! 6,6!')

export const droplet: Motif = (colour) =>
  solid(colour, '0,4! -5,-16 -13,-36 0,-50 13,-36 5,-16', patch(WHITE, '-4,-39,3,5,20'))

export const thorn: Motif = (colour) => solid(colour, '-12,8! -8,-16 6,-36! 9,-14 13,8!')

export const feather: Motif = (colour) =>
  solid(
    colour,
    '0,4! -10,-22 -8,-43 4,-58! 12,-40 9,-18',
    line('0,0 0,-22 3,-42', shade(colour), 1.8),
  )

export const fin: Motif = (colour) =>
  solid(
    colour,
    '-10,8! -20,-20 -16,-50! -5,-44 6,-49! 13,-38 26,-36! 20,-14 10,8!',
    line('-3,0 -11,-36 | 1,0 5,-37 | 5,0 18,-28', tint(colour), 2),
  )

export const stone: Motif = (colour) =>
  solid(
    colour,
    '-17,8! -20,-14! -8,-34! 10,-30! 20,-10! 16,8!',
    patch(tint(colour), '-22,-14! -8,-38! 12,-32! 2,-17!'),
  )

export const toadstool: Motif = (colour) => [
  solid(IVORY, '0,6,8 0,-22,6'),
  solid(
    colour,
    '0,-48 20,-39 27,-21 0,-17 -27,-21 -20,-39',
    patch(IVORY, '-12,-33,5.5,4.5 | 7,-40,5,3.5 | 15,-26,4.5,3.5 | -1,-24,3,2.4'),
  ),
]

/** This and the rest are centred on the origin. */
export const star: Motif = (colour) =>
  solid(colour, '0,-22! 7,-9! 21,-7! 11,4! 13,18! 0,12! -13,18! -11,4! -21,-7! -7,-9!')

export const blossom: Motif = (colour) => [
  solid(
    colour,
    fluffy('0,0,14', 5, 9),
    fan(patch(tint(colour), '0,-8,4,8'), 36, 108, 180, 252, 324),
  ),
  solid(GOLD, '0,0,5.5'),
]

export const orb: Motif = (colour) =>
  solid(colour, '0,0,15', patch(tint(colour), '2,5,9,7'), patch(WHITE, '-5,-6,4.5,3,-35'))

export const gem: Motif = (colour) =>
  solid(colour, '0,-11! 8,0! 0,11! -8,0!', patch(tint(colour), '0,-11! 0,0! -8,0!'))

export const cloud: Motif = (colour) => solid(colour, fluffy('0,0,24,17', 6, 8))

/** Rooted at the origin, like the first group. */
export const coral: Motif = (colour) =>
  solid(
    colour,
    '0,6,6 2,-22,5.5 -3,-44,5.5 | 2,-14,5 17,-24,5 21,-38,5 | 0,-10,5 -16,-18,4.5 -21,-30,4.5',
  )

export const scallop: Motif = (colour) =>
  solid(
    colour,
    '0,6! -26,-16! -26,-28 -16,-31! -11,-41 0,-39! 11,-41 16,-31! 26,-28 26,-16!',
    line('-3,-2 -16,-31 | 0,-4 0,-39 | 3,-2 16,-31', shade(shade(colour)), 1.8),
  )
