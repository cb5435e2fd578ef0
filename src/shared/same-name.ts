/** Equal for names that look or sound alike: capitals, spacing and invisible characters don't count. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()

/** Those of the items that have this name. */
export const namesakesOf = <Item extends { readonly name: string }>(
  name: string,
  items: readonly Item[],
): Item[] => items.filter((item) => nameKey(item.name) === nameKey(name))
