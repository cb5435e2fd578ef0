import { lazyArt } from '../gallery'
import { MAP } from './ways'

export const landmarkArt = lazyArt(
  'landmark',
  async () => (await import('./landmarks')).landmarkSvg,
)

export const setPieceArt = lazyArt(
  'set piece',
  async () => (await import('./set-pieces')).setPieceSvg,
  4 / 3,
)

export const trailMapArt = lazyArt(
  'trail map',
  async () => (await import('./map')).trailMapSvg,
  MAP.width / MAP.height,
)

export const ACORN = lazyArt('acorn', async () => (await import('./tokens')).acornSvg)()
