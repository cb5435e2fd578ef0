import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vite'
import { cutDown, CUTTING, type Face } from './faces.ts'

const FOLDER = path.resolve('.runtime/faces')
const STYLES = path.join(FOLDER, 'faces.css')

/** Cutting takes seconds, so a file is named by what went into it and is made only once. */
function fileOf({ code, role, source, characters }: Face): string {
  const hash = createHash('sha1')
    .update(readFileSync(source))
    .update(JSON.stringify([characters, CUTTING]))
    .digest('hex')
  return `${code}-${role}-${hash.slice(0, 8)}.woff2`
}

const rangeOf = (characters: string): string =>
  [...characters].map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join()

/** The one weight serves for all, since a face that the browser makes bold clogs up. */
const fontFace = (family: string, file: string, range: string): string =>
  `@font-face { font-family: ${family}; src: url(./${file}); font-weight: 1 1000; unicode-range: ${range} }`

function stylesOf({ code, role, characters }: Face, file: string): string {
  if (role === 'symbols') return fontFace('symbols', file, rangeOf(characters))
  if (role === 'name') return fontFace('language-names', file, rangeOf(characters))
  return [
    // The range leaves out the space, so that the Latin faces still set the height of a line.
    fontFace(`${code}-${role}`, file, 'U+250-10FFFF'),
    `:root[lang='${code}'] { --script-${role}: ${code}-${role} }`,
  ].join('\n')
}

async function prepare(face: Face): Promise<string> {
  const file = fileOf(face)
  if (!existsSync(path.join(FOLDER, file)))
    writeFileSync(path.join(FOLDER, file), await cutDown(face))
  return stylesOf(face, file)
}

/** Cuts the faces down, and serves their styles as `virtual:faces.css`. */
export const facesPlugin = (faces: readonly Face[]): Plugin => ({
  name: 'faces',
  async buildStart() {
    mkdirSync(FOLDER, { recursive: true })
    writeFileSync(STYLES, (await Promise.all(faces.map(prepare))).join('\n'))
  },
  resolveId: (id) => (id === 'virtual:faces.css' ? STYLES : undefined),
})
