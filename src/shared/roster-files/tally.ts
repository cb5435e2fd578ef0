/** The items that share a key, in the order in which the keys first appear. */
export function groupsOf<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** The distinct values, the commonest first. */
export const byFrequency = <Value>(values: readonly Value[]): Value[] =>
  [...groupsOf(values, (value) => value).values()]
    .sort((a, b) => b.length - a.length)
    .map(([value]) => value)

/** The lower one, where there are two. */
export const middleOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0
