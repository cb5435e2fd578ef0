import { createHash } from 'node:crypto'

/** By their ids. */
export type Pictures = ReadonlyMap<string, Uint8Array>

export const pictureId = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex')
