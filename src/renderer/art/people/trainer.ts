import type { OutfitId } from '@game/adventure/ids'
import type { Look } from '@game/trainer/look'
import { cape, GARMENTS } from '../props/garments'
import { inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { oval } from '../scenery/kit/shapes'
import { layers, mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import type { Dressed, Mood } from './character'
import { dressOf, type Dress } from './dress'
import { heldHead, moodSign, type Figure } from './kit/figure'
import { trainerHead } from './trainer-head'

function openHand(skin: string): string {
  const hand = 'M-9 10Q-24 0-21-6Q-17-9-12-4Q-16-22-8-22Q-2-28 4-23Q14-24 14-12Q16 8 7 11Z'
  return inked(hand, skin, 5) + line('M-4-21v8M5-21l-1 8', 2.5)
}

function arm({ skin, shirt, sleeves }: Dress, waving: boolean): string {
  const bones = waving ? 'M0 10Q-8 56 26 70' : 'M0 10Q5 36 0 56'
  const limb = layers(
    sleeves === 'long' ? rod(bones, 22, shirt, 5) : rod(bones, 16, skin, 5),
    waving
      ? place(34, 74, openHand(skin), { turn: 112 })
      : solid(oval(0, 64, 13), skin, { depth: 4 }),
    sleeves === 'short' ? solid('M-15 0Q0-20 15 0L19 28Q2 36-15 28Z', shirt, { depth: 5 }) : '',
  )
  return place(36, 14, limb, { turn: waving ? -88 : -22 })
}

function body(dress: Dress, isWaving: boolean, outfit: OutfitId): string {
  const { skin, shirt, boots } = dress
  const leg = layers(
    rod('M22 110V150', 18, skin, 5),
    inked('M9 140H35V156H9Z', PAINT.cream, 5),
    solid('M7 152H37Q38 162 48 166Q56 172 52 182H7Z', boots, { depth: 6 }),
  )
  return layers(
    dress.cape ? cape(dress.cape, dress.scarf) : '',
    mirroredPair(0, leg),
    place(0, 0, arm(dress, false), { mirrored: true }),
    arm(dress, isWaving),
    solid('M-30-4H30Q42 30 40 76H-40Q-42 30-30-4Z', shirt, { depth: 7 }),
    GARMENTS[outfit](dress),
  )
}

export function trainerFigure(who: Dressed, mood: Mood): Figure {
  const dress = dressOf(who)
  const art = layers(
    place(0, 60, body(dress, mood === 'glad', who.outfit)),
    heldHead(mood, trainerHead(dress, mood)),
    place(8, 26, moodSign(mood)),
  )
  return { art, crown: 128, ground: 244 }
}

/** ViewBox "0 0 380 380"; feet at y = 372. */
export function trainerSvg(
  pose: 'stand' | 'wave',
  look: Look,
  outfit: OutfitId = 'explorer',
): string {
  const { art } = trainerFigure({ look, outfit }, pose === 'wave' ? 'glad' : 'calm')
  return svgDocument(380, 380, place(190, 128, art))
}
