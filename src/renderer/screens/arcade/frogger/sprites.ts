import { LOG_LENGTHS } from '@game/arcade/frogger/levels'
import { graded, PAINT, type Daylight } from '@renderer/art/scenery/kit/colour'
import { Baker, type Sprite } from '../baker'
import type { PainterOptions } from '../painter'
import * as creatures from './art/creatures'
import { ART_SCALE, type Drawing } from './art/drawing'
import * as floats from './art/floats'
import * as frog from './art/frog'
import { lantern } from './art/landscape'
import * as tokens from './art/tokens'
import { HEADLIGHT_BEAM, vehicle, WHEEL } from './art/vehicles'

/** What moves through the landscape and shares its light. */
function outdoorDrawings(daylight: Daylight) {
  const { shortest, longest } = LOG_LENGTHS
  return {
    car: vehicle('car', daylight),
    van: vehicle('van', daylight),
    racer: vehicle('racer', daylight),
    tractor: vehicle('tractor', daylight),
    bus: vehicle('bus', daylight),
    lorry: vehicle('lorry', daylight),
    wheel: WHEEL,
    lantern: lantern(daylight),
    beam: HEADLIGHT_BEAM,
    log: Array.from({ length: longest - shortest + 1 }, (_, extra) => floats.log(shortest + extra)),
    turtle: floats.turtle('#f08c4e'),
    diver: floats.turtle(PAINT.violet),
    sunkenTurtle: floats.SUNKEN_TURTLE,
    crocodile: creatures.CROCODILE,
    snake: creatures.SNAKE,
    ripple: floats.RIPPLES,
  }
}

/** What keeps its colours by night. It is often turned or enlarged, so it is baked twice as fine. */
const BRIGHT_DRAWINGS = {
  frog: frog.LEAPING_FROG,
  dozingFrog: frog.DOZING_FROG,
  dizzyFrog: frog.DIZZY_FROG,
  queasyFrog: frog.QUEASY_FROG,
  seatedFrog: frog.SEATED_FROG,
  blinkingFrog: frog.BLINKING_FROG,
  cheeringFrog: frog.CHEERING_FROG,
  lungingCrocodile: creatures.LUNGING_CROCODILE,
  lurkingCrocodile: creatures.LURKING_CROCODILE,
  fly: creatures.FLY,
  butterfly: creatures.BUTTERFLIES,
  firefly: creatures.FIREFLY,
  lilyPad: floats.LILY_PAD,
  lilyBud: floats.LILY_BUD,
  alarmClock: tokens.ALARM_CLOCK,
  bubble: tokens.BUBBLE,
  burst: tokens.BURST,
  drop: tokens.DROP,
  leaf: tokens.LEAF,
  petal: tokens.PETALS,
  puff: tokens.PUFF,
  ring: tokens.RING,
  shadow: tokens.SHADOW,
  splash: tokens.SPLASH,
  star: tokens.STAR,
  twinkle: tokens.TWINKLE,
  whirlpool: tokens.WHIRLPOOL,
}

export type SpriteName = keyof ReturnType<typeof outdoorDrawings> | keyof typeof BRIGHT_DRAWINGS
/** The frames of each sprite. */
export type Sprites = ReadonlyMap<string, readonly Sprite[]>

/** Gentler than the landscape's night, so that every danger stands out against it. */
const moonlit = (art: string): string => graded(art, [0.74, 0.74, 0.76], [0.01, 0.04, 0.15])

export async function bakeSprites(
  { daylight, pixelsPerUnit }: PainterOptions,
  baker = new Baker(ART_SCALE),
): Promise<Sprites> {
  const bakeAll = (
    drawings: Record<string, Drawing | Drawing[]>,
    bakeOne: (drawing: Drawing) => Promise<Sprite>,
  ) =>
    Object.entries(drawings).map(
      async ([name, frames]) => [name, await Promise.all([frames].flat().map(bakeOne))] as const,
    )

  return new Map(
    await Promise.all([
      ...bakeAll(outdoorDrawings(daylight), (drawing) =>
        baker.sprite(
          daylight === 'day' ? drawing : { ...drawing, art: moonlit(drawing.art) },
          pixelsPerUnit,
        ),
      ),
      ...bakeAll(BRIGHT_DRAWINGS, (drawing) => baker.sprite(drawing, 2 * pixelsPerUnit)),
    ]),
  )
}
