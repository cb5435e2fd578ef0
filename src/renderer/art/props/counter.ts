import {
  downwards,
  fill,
  inked,
  lightPool,
  line,
  patterned,
  rod,
  shadow,
  solid,
  stitches,
} from '../scenery/kit/brush'
import { atNight, lamplit, PAINT, shade, tint, type Daylight } from '../scenery/kit/colour'
import { oval, slab } from '../scenery/kit/shapes'
import { clipped, each, layers, place, repeat, svgDocument } from '../scenery/kit/svg'
import { closedCapsule } from '../scenery/parts/acorn-capsule'
import { blossomHead, daisyHead, lupin, onStem } from '../scenery/parts/flowers'
import { veinedLeaf } from '../scenery/parts/foliage'
import { INK } from '../type-colours'

const FRONT = 'M-20 690H930V1010H-20Z'
const TOP = 'M-20 664H922Q932 664 936 674L954 716H-20Z'
const PAINTWORK = '#4aa79c'

function front(): string {
  const panel = layers(
    inked(slab(0, 0, 190, 170, 16), shade(PAINTWORK), 4),
    solid(slab(14, 14, 162, 142, 10), PAINTWORK, { outline: 0, depth: 7 }),
    each([-50, 50, 0], (turn) =>
      place(95, 118, veinedLeaf(62, tint(PAINTWORK, 1.5), 2.5), { turn }),
    ),
  )
  return patterned(
    FRONT,
    7,
    fill(FRONT, PAINTWORK),
    each([-110, 104, 666], (x) => place(x, 786, panel)),
    line(
      repeat(5, (board) => `M${340 + board * 70} 730V980`) + 'M892 730V980',
      3,
      shade(PAINTWORK),
    ),
    solid(slab(-20, 976, 960, 40), PAINT.bark),
    fill('M-20 730H930V800H-20Z', downwards([0, INK, 0.5], [1, INK, 0])),
  )
}

function banner(): string {
  const cloth = 'M330 716H630V880Q560 896 480 936Q400 896 330 880Z'
  const sprig = repeat(3, (index) =>
    place(0, -index * 26, veinedLeaf(40, PAINT.leaf, 3), { turn: 52 - index * 20 }),
  )
  return layers(
    place(8, 10, fill(cloth, INK, 0.25)),
    solid(cloth, PAINT.cream, { outline: 6, depth: 9 }),
    stitches('M348 730V866Q410 882 480 916Q550 882 612 866V730', 4, PAINT.red),
    place(480, 818, closedCapsule(), { scale: 0.72 }),
    place(550, 856, sprig),
    place(410, 856, sprig, { mirrored: true }),
  )
}

function vaseOfFlowers(): string {
  const flowers = [onStem(blossomHead(PAINT.pink)), lupin(PAINT.violet), onStem(daisyHead())]
  return layers(
    each(flowers, (flower, index) => place(0, -44, flower, { turn: index * 24 - 26, scale: 0.78 })),
    solid('M-20-70H20Q12-56 28-40Q42-12 20 0H-20Q-42-12-28-40Q-12-56-20-70Z', PAINT.white, {
      detail: line('M-36-28q9-9 18 0t18 0t18 0t18 0', 6, PAINT.blue),
    }),
  )
}

function bell(): string {
  return layers(
    shadow(6, 0, 46, 9),
    rod('M0-46v-10m-7 0h14', 5, PAINT.yellow),
    solid('M-32-10C-32-58 32-58 32-10Z', PAINT.yellow, { depth: 8 }),
    line('M-19-23q3-10 11-13', 4, PAINT.white),
    inked(slab(-40, -12, 80, 13), PAINT.bark, 5),
  )
}

/** The shop's counter, in the shop backdrop's viewBox "0 0 1600 1000". Things stand on it at y = 680 to 705. */
export function counterSvg(daylight: Daylight): string {
  const counter = lamplit(
    daylight,
    fill('M930 836h26L990 1000H930Z', INK, 0.2),
    front(),
    inked(TOP, tint(PAINT.wood, 1.3), 7),
    line('M0 682H260m60 0H700M120 699H520m70 0H910' + oval(290, 683, 16, 3), 2.5, PAINT.wood),
    solid(slab(-20, 714, 978, 34, 12), PAINT.wood, { outline: 7, depth: 9 }),
    banner(),
    place(850, 698, bell()),
    shadow(126, 698, 56, 9),
    place(120, 698, vaseOfFlowers()),
  )
  return svgDocument(
    1600,
    1000,
    counter,
    atNight(daylight, clipped(TOP, lightPool(200, 690, 420, 120), lightPool(770, 690, 420, 120))),
  )
}
