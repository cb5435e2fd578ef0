import { readFileSync } from 'node:fs'

export const BUILT_IN_CRIERS = readFileSync('resources/pm.csv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const [name = '', type = '', strength] = line.split(',')
    return { name, type, strength: Number(strength) }
  })
