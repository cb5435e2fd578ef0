import { fileURLToPath } from 'node:url'

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url))

export const alias = {
  '@game': source('game'),
  '@shared': source('shared'),
  '@renderer': source('renderer'),
}
