/** The field is left out and not set to undefined, so that a saved value reads back the same. */
export function omit<Value extends object, Key extends keyof Value>(
  value: Value,
  key: Key,
): Omit<Value, Key> {
  const rest = { ...value }
  Reflect.deleteProperty(rest, key)
  return rest
}
