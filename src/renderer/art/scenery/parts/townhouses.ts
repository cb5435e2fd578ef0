import { fill, inked, line, patterned, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint, type Daylight } from '../kit/colour'
import { oval, scalloped, slab } from '../kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { blossomHead } from './flowers'
import { halo, lampGlass } from './lights'

function shutteredWindow(daylight: Daylight, paint: string): string {
  return layers(
    mirroredPair(0, inked(slab(25, -32, 18, 62, 3), paint, 3.5)),
    inked(slab(-25, -32, 50, 62, 4), lampGlass(daylight), 4),
    line('M0-32V30M-25-4H25', 3),
    halo(daylight, 0, 0, 80),
    inked(scalloped(0, 28, 36, 10, 9), PAINT.leaf, 3),
    each([PAINT.red, PAINT.yellow, PAINT.pink], (petals, index) =>
      place(index * 22 - 22, 23, blossomHead(petals), { scale: 0.32 }),
    ),
    solid(slab(-34, 32, 68, 15, 4), PAINT.wood, { outline: 3.5, depth: 4 }),
  )
}

function tiles(colour: string, rows: number): string {
  return line(
    repeat(rows, (row) => `M${-220 + (row % 2) * 14} ${row * 24}${'q14 16 28 0'.repeat(16)}`),
    2.5,
    shade(colour, 1.3),
  )
}

function door(paint: string): string {
  return layers(
    inked('M-42 0V-70a42 42 0 0 1 84 0V0Z', PAINT.stone),
    solid('M-31 0V-70a31 31 0 0 1 62 0V0Z', paint, {
      outline: 4,
      depth: 6,
      detail: line('M-10 0V-110M10 0V-110', 2.5, shade(paint)),
    }),
    inked(oval(19, -44, 4.5), PAINT.yellow, 2.5),
    solid(slab(-50, -4, 100, 13, 4), PAINT.stone, { outline: 3.5, depth: 4 }),
  )
}

function footing(halfWidth: number): string {
  const joints = repeat(
    Math.floor(halfWidth / 18),
    (stone) => `M${stone * 36 - halfWidth + 20} -28v28`,
  )
  return (
    shadow(20, 4, halfWidth + 40, 18) +
    inked(slab(-halfWidth, -28, 2 * halfWidth, 30, 4), PAINT.stone) +
    line(joints, 2.5, shade(PAINT.stone, 1.5))
  )
}

/** A half-timbered house 280 wide and 430 tall with its gable to the front, standing on the origin. */
export function gabledHouse(daylight: Daylight, wall: string, roof: string): string {
  const frame =
    'M-140-160H140M-140-270H140M-62-160V-270M62-160V-270M-130-160L-62-270M130-160L62-270M-122 0V-160M122 0V-160'
  const eaves = 'M0-436Q70-330 172-256L152-232Q60-300 0-384Q-60-300-152-232L-172-256Q-70-330 0-436Z'
  return layers(
    solid(slab(66, -412, 40, 110), PAINT.stone, { outline: 4 }),
    solid('M-130 0V-264L0-410L130-264V0Z', wall, {
      outline: 4.5,
      depth: 16,
      detail: line(frame, 11, PAINT.bark) + place(0, 18, fill(eaves, shade(wall, 3), 0.3)),
    }),
    footing(134),
    solid(eaves, roof, { outline: 4.5, depth: 8, detail: place(0, -420, tiles(roof, 8)) }),
    inked(oval(0, -312, 20), lampGlass(daylight), 4) + line('M0-332v40M-20-312h40', 3),
    place(0, -220, shutteredWindow(daylight, roof), { scale: 0.92 }),
    place(58, -96, shutteredWindow(daylight, roof)),
    place(-56, 0, door(roof)),
  )
}

/** A low cottage 380 wide and 330 tall under a deep roof, standing on the origin. */
export function longHouse(daylight: Daylight, wall: string, roof: string): string {
  return layers(
    fill(scalloped(-96, -362, 18, 13, 6) + scalloped(-72, -402, 27, 18, 7), PAINT.white, 0.75),
    solid(slab(-124, -336, 42, 80), PAINT.stone, { outline: 4 }),
    solid('M-170 0V-170H170V0Z', wall, {
      outline: 4.5,
      depth: 16,
      detail: fill('M-170-170H170v34H-170Z', shade(wall)),
    }),
    footing(174),
    solid('M-140-292Q0-280 140-292Q160-210 202-156Q0-140-202-156Q-160-210-140-292Z', roof, {
      outline: 4.5,
      detail: place(0, -272, tiles(roof, 5)),
    }),
    inked('M-30-180V-222L0-250L30-222V-180Z', wall),
    inked(oval(0, -208, 15), lampGlass(daylight), 3.5),
    rod('M-40-216L0-254L40-216', 8, tint(roof), 3.5),
    mirroredPair(0, place(108, -92, shutteredWindow(daylight, roof), { scale: 0.92 })),
    door(PAINT.wood),
  )
}

/** A roofed well 250 tall, standing on the origin. */
export function well(): string {
  const courses =
    'M-80-44Q0-22 80-44M-80-20Q0 2 80-20M-44-60v22M6-56v22M52-62v22M-20-32v22M30-34v22M-56-12v16M4-8v20M54-12v16'
  const roof = 'M-66-246H66Q80-204 106-176Q0-162-106-176Q-80-204-66-246Z'
  return layers(
    shadow(14, 6, 112, 20),
    solid('M-78-68V-2Q0 26 78-2V-68Z', PAINT.stone, {
      depth: 16,
      detail: line(courses, 3, shade(PAINT.stone, 1.7)),
    }),
    inked(oval(0, -70, 84, 20), tint(PAINT.stone), 4.5),
    inked(oval(0, -71, 58, 10), '#3f7fc4', 3.5),
    mirroredPair(0, rod('M68-72V-190', 12, PAINT.bark)),
    rod('M-68-148H88v20h16', 7, PAINT.wood, 3),
    line('M0-148v24M-15-110Q0-138 15-110', 3),
    solid('M-17-112H17L13-84H-13Z', PAINT.wood, { outline: 3.5, depth: 5 }),
    patterned(roof, 4.5, fill(roof, PAINT.teal), place(0, -232, tiles(PAINT.teal, 3))),
  )
}
