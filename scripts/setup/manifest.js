import { readFileSync } from 'node:fs'

/** The game's package.json. */
export const manifest = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
)
