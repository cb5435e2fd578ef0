/** Drops a call that comes while an earlier one is still under way. */
export function oneAtATime<Args extends unknown[], Value>(
  work: (...args: Args) => Promise<Value>,
): (...args: Args) => Promise<Value | undefined> {
  let isWorking = false
  return async (...args) => {
    if (isWorking) return undefined
    isWorking = true
    try {
      return await work(...args)
    } finally {
      isWorking = false
    }
  }
}
