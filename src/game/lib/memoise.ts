/** Remembers the result for each argument. States never change in place, so it can't go stale. */
export function memoise<Key extends object, Value>(
  derive: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    const remembered = known.get(key)
    if (remembered !== undefined) return remembered
    const value = derive(key)
    known.set(key, value)
    return value
  }
}
