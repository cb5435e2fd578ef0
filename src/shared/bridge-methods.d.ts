import type { Method } from './contract'

declare global {
  /** The contract's method names. The build writes them in, so that no start waits for its schemas. */
  const BRIDGE_METHODS: readonly Method[]
}
