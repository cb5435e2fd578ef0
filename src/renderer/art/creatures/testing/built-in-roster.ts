import { readFileSync } from 'node:fs'

/** The rows of resources/pm.csv, which has no header and no quoted fields. */
export const BUILT_IN_ROSTER = readFileSync(
  new URL('../../../../../resources/pm.csv', import.meta.url),
  'utf8',
)
  .trim()
  .split(/\r?\n/)
  .map((row) => {
    const [name = '', type = '', strength] = row.split(',')
    return { name, type, strength: Number(strength) }
  })
