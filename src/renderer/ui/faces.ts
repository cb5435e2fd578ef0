import '@fontsource-variable/fredoka'
import '@fontsource-variable/nunito'
import 'virtual:faces.css'

const LATIN = ['Fredoka Variable', 'Nunito Variable']

/** Faces are loaded ahead of their text, so that it never shows in another. */
export const loadLatinFaces = (): Promise<unknown> =>
  Promise.allSettled(LATIN.map((family) => document.fonts.load(`1em '${family}'`)))

/** The build names them after their language: see `scripts/languages/faces.ts`. */
export const loadFaces = (code: string): Promise<unknown> =>
  Promise.allSettled(
    [...document.fonts]
      .filter(({ family }) => family.startsWith(`${code}-`))
      .map((face) => face.load()),
  )

/** The families of `--font-body` or `--font-display`, for text on a canvas. */
export const familiesOf = (role: 'body' | 'display'): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--font-${role}`)
