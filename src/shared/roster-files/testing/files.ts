import { inspectRoster } from '../read-roster'
import { readText } from '../read-text'

export const HEADER = 'Name,Type,Strength,Rarity'

export const utf8 = (text) => new TextEncoder().encode(text)

/** ASCII text around bytes given in hexadecimal. */
export const withBytes = (before, hex, after) =>
  Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(after)])

export const inspect = (file, options = undefined) =>
  inspectRoster(typeof file === 'string' ? utf8(file) : file, options)

/** The reading of these rows under the usual header. */
export const readRows = (...rows) => readText([HEADER, ...rows].join('\n')).value

export const each = (reading, fact) => reading.monsters.map((monster) => monster[fact])
