import { isStandardType, type StandardType } from '@game/roster/monster'
import { formatHex } from 'culori'
import { hashText } from '../../game/lib/hash'

/** The one outline colour of all art, and the colour of text on a type's colour. */
export const INK = '#33284a'

const STANDARD_COLOURS: Record<StandardType, string> = {
  Bug: '#b9d148',
  Dragon: '#a5a0ff',
  Electric: '#ffd83d',
  Fighting: '#f0917a',
  Fire: '#ff9d52',
  Fairy: '#ffb3dc',
  Ghost: '#b8a6dd',
  Grass: '#7ad373',
  Ground: '#e5bb72',
  Ice: '#a3e8ef',
  Normal: '#ddd0b8',
  Poison: '#d597ea',
  Psychic: '#ff92b1',
  Rock: '#c0b19f',
  Water: '#74bdfb',
}

/** A type's colour, light enough to carry `INK`. An unknown type gets a hue from its name. */
export function typeColour(type: string): string {
  if (isStandardType(type)) return STANDARD_COLOURS[type]
  return formatHex({ mode: 'oklch', l: 0.8, c: 0.1, h: hashText(type) % 360 })
}
