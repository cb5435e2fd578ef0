import { create, type Font } from 'fontkit'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { charactersOf } from './characters.ts'
import { cutDown, facesOf, type Face } from './faces.ts'
import { languages } from './languages.ts'

const { resolve } = createRequire(import.meta.url)

/** The parts of Nunito, which stands behind every other face. */
const NUNITO = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'vietnamese'].map((part) =>
  readFileSync(resolve(`@fontsource-variable/nunito/files/nunito-${part}-wght-normal.woff2`)),
)

/** Those of the characters that neither Nunito nor the faces, as they are shipped, can draw. */
export async function withoutGlyph(characters: Iterable<string>, faces: Face[]): Promise<string[]> {
  const files = [...NUNITO, ...(await Promise.all(faces.map(cutDown)))]
  const drawn = new Set(files.flatMap((file) => (create(file) as Font).characterSet))
  return [...characters].filter((character) => !drawn.has(character.codePointAt(0) ?? 0))
}

export async function glyphFaultsOf(code: string): Promise<string[]> {
  const faces = (role: Face['role']) => facesOf(code).filter((face) => face.role === role)
  const missing = new Set([
    // A heading falls back on the body's face, so that one must have everything.
    ...(await withoutGlyph(charactersOf(languages.read(code)), faces('body'))),
    ...(await withoutGlyph(languages.factsOf(code).name, faces('name'))),
  ])
  return [...missing].map((character) => `No bundled font has the character ${character}.`)
}
