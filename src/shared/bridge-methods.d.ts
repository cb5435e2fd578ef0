/** The contract's method names. The build writes them in, so that no start waits for its schemas. */
declare const BRIDGE_METHODS: readonly import('./contract').Method[]
