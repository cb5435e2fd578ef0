import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import subsetFont from 'subset-font'
import { charactersOf } from './characters.ts'
import { languages } from './languages.ts'

/** A part of a font file. */
export interface Face {
  readonly code: string
  /** `name` has only the letters of the language's own name, for the list of languages. */
  readonly role: 'body' | 'display' | 'name' | 'symbols'
  readonly source: string
  readonly characters: string
}

/** Latin letters and digits stay in the game's own two faces, in every language. */
const NOT_LATIN = /[^ -ɏ]/

/** What the game shows in any language and the Latin faces lack, with the part of a font that has it. */
const SYMBOL_PARTS = { '←': 94, '↑': 99, '↓': 95, '→': 107, '♀♂': 75, '●': 102, '○': 98 }

export const SYMBOLS = Object.entries(SYMBOL_PARTS).map(([characters, part]): Face => ({
  code: 'all',
  role: 'symbols',
  source: createRequire(languages.path).resolve(
    `@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-${part}-700-normal.woff2`,
  ),
  characters,
}))

export function facesOf(code: string): Face[] {
  const { name, fonts = {} } = languages.factsOf(code)
  const { resolve } = createRequire(path.join(languages.path, code, 'language.json'))
  const used = charactersOf(languages.read(code))
  const face = (role: Face['role'], file: string | undefined, text: string[]): Face[] => {
    const characters = text.filter((character) => NOT_LATIN.test(character)).join('')
    return file && characters ? [{ code, role, source: resolve(file), characters }] : []
  }
  return [
    ...face('body', fonts.body, used),
    ...face('display', fonts.display, used),
    ...face('name', fonts.display ?? fonts.body, [...name]),
  ]
}

/** Apart from the call, since the library's published types don't yet have `noHinting`. */
export const CUTTING = { targetFormat: 'woff2', noHinting: true, noLayoutClosure: true } as const

export const cutDown = ({ source, characters }: Face): Promise<Buffer> =>
  subsetFont(readFileSync(source), characters, CUTTING)
