import { nameKey } from '@shared/same-name'
import { t } from '@shared/translator'

/** An item of a list, with what tells it from the others of its name. */
export type Distinct<Item> = Item & {
  readonly hasNamesake: boolean
  readonly details: string
  /** Numbered when not even the details differ. */
  readonly shownName: string
  /** For the names of its buttons. No two in a list are the same. */
  readonly label: string
}

/** `describe` must say only what the list also shows. */
export function tellApart<Item extends { readonly name: string }>(
  items: readonly Item[],
  describe: (item: Item) => string,
): Distinct<Item>[] {
  const entries = items.map((item) => ({ item, key: nameKey(item.name), details: describe(item) }))
  return entries.map((entry) => {
    const { item, key, details } = entry
    const namesakes = entries.filter((other) => other.key === key)
    const twins = namesakes.filter((other) => other.details === details)
    const values = { name: item.name, details, number: twins.indexOf(entry) + 1 }
    const [hasNamesake, hasTwin] = [namesakes.length > 1, twins.length > 1]
    const shownName = hasTwin ? t('files.numbered', values) : item.name
    const label = hasNamesake
      ? t(`files.${hasTwin ? 'describedTwin' : 'described'}`, values)
      : item.name
    return { ...item, hasNamesake, details, shownName, label }
  })
}
