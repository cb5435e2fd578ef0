import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vite'
import { cutDown, type Face } from './faces.ts'

const FOLDER = path.join(import.meta.dirname, '../../.runtime/faces')
const STYLES = path.join(FOLDER, 'faces.css')

const nameOf = ({ code, role }: Face): string => `${code}-${role}`

const rangeOf = (characters: string): string =>
  [...characters].map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join()

function stylesOf(face: Face): string {
  const family = face.role === 'name' ? 'language-names' : nameOf(face)
  // It leaves out the space, so that the Latin faces still set the height of a line.
  const range = face.role === 'name' ? rangeOf(face.characters) : 'U+250-10FFFF'
  // The one weight serves for all, since a face that the browser makes bold clogs up.
  const rule = `@font-face { font-family: ${family}; src: url(./${nameOf(face)}.woff2); font-weight: 1 1000; unicode-range: ${range} }`
  if (face.role === 'name') return rule
  return `${rule}\n:root[lang='${face.code}'] { --script-${face.role}: ${family} }`
}

/** Cuts the faces down, and serves their styles as `virtual:faces.css`. */
export const facesPlugin = (faces: readonly Face[]): Plugin => ({
  name: 'faces',
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true })
    for (const face of faces)
      writeFileSync(path.join(FOLDER, `${nameOf(face)}.woff2`), await cutDown(face))
    writeFileSync(STYLES, faces.map(stylesOf).join('\n'))
  },
  resolveId: (id) => (id === 'virtual:faces.css' ? STYLES : undefined),
})
