import { place, svgDocument } from '@renderer/art/scenery/kit/svg'
import type { Area } from '../geometry'
import type { Drawing } from '../painting/sprites'

/** `art` is drawn about the origin, and keeps within `box`. */
export function drawing(key: string, box: Area, art: () => string): Drawing {
  const [left, top, right, bottom] = box
  return { key, box, svg: () => svgDocument(right - left, bottom - top, place(-left, -top, art())) }
}

export const square = (radius: number): Area => [-radius, -radius, radius, radius]
