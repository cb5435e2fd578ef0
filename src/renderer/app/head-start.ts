import { bridge } from './bridge'

// Imported first, so that main and the font loader work while the rest of the script starts.

const FONTS = ['Fredoka Variable', 'Nunito Variable']

export const startingUp = bridge.startUp()

export const loadingFonts = Promise.allSettled(
  FONTS.map((family) => document.fonts.load(`1em '${family}'`)),
)
