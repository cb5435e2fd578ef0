import type { Drawing } from '../drawing/shapes'
import type { Palette } from '../palette'

/** A piece drawn about its own root at the origin, for a creature that faces left. */
export type Part = (palette: Palette) => Drawing

/** A piece with some of itself behind its bearer and some in front. */
export type Wrap = (palette: Palette) => { readonly behind?: Drawing; readonly front?: Drawing }
