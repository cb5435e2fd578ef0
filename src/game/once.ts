/** For a table that is costly to make, and that a start of the game doesn't need. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}
