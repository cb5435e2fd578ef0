import type { Form, Mood } from '../../art/creatures/portrait'
import { portraitArt, type Likeness } from '../../art/gallery'
import { boxAt, ORIGIN } from '../geometry'
import type { Drawing } from '../painting/sprites'

/** A portrait is 256 square with its feet on 240, and is given this much room all round. */
const MARGIN = 12

/** A pale rim, by which a silhouette shows on dark ground. */
const RIM =
  '<filter id="rim" filterUnits="userSpaceOnUse" x="-12" y="-12" width="280" height="280">' +
  '<feGaussianBlur stdDeviation="4.5"/>' +
  '<feColorMatrix values="0 0 0 0 1 0 0 0 0 .9 0 0 0 0 .7 0 0 0 12 -.6"/>' +
  '<feComposite in="SourceGraphic"/></filter>'

export function monsterDrawing(monster: Likeness, form: Form, size: number, mood?: Mood): Drawing {
  const portrait = portraitArt(monster, form, mood)
  const side = 256 + 2 * MARGIN
  return {
    key: `${size} ${portrait.key}`,
    box: boxAt(ORIGIN, [-side / 2, -236 - MARGIN, side / 2, 20 + MARGIN], size / 256),
    async svg() {
      const figure = `<svg width="256" height="256">${await portrait.svg()}</svg>`
      const rimmed = form === 'silhouette' ? `${RIM}<g filter="url(#rim)">${figure}</g>` : figure
      return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-MARGIN} ${-MARGIN} ${side} ${side}">${rimmed}</svg>`
    },
  }
}
