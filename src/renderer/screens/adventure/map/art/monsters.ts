import type { Form, Mood } from '@renderer/art/creatures/portrait'
import { portraitArt, type Likeness } from '@renderer/art/gallery'
import { figureSvg } from '@renderer/art/pictures/figure'
import { contentOf, place, svgDocument } from '@renderer/art/scenery/kit/svg'
import { boxAt, ORIGIN } from '../geometry'
import type { Drawing } from '../painting/sprites'

/** A portrait is 256 square with its feet on 240, and is given this much room all round. */
const MARGIN = 12

const RIM = '#ffe6b3'

export function monsterDrawing(monster: Likeness, form: Form, size: number, mood?: Mood): Drawing {
  const side = 256 + 2 * MARGIN
  return {
    key: `${size} ${portraitArt(monster, form, mood).key}`,
    box: boxAt(ORIGIN, [-side / 2, -236 - MARGIN, side / 2, 20 + MARGIN], size / 256),
    async svg() {
      const figure = await figureSvg(monster, { form, mood, rim: RIM })
      return svgDocument(side, side, place(MARGIN, MARGIN, contentOf(figure, 'monster')))
    },
  }
}
