// What SheetJS overlooks in the `content.xml` of an .ods file.

const REPEAT = /<table:table-(row|cell)\b([^<>]*)>/g
const TABLE = /<table:table\s([^<>]*)>/g
const HIDDEN_STYLE =
  /<style:style\s([^<>]*)>\s*<style:table-properties\s[^<>]*table:display="false"/g

const ENTITIES: Readonly<Record<string, string>> = {
  '&amp;': '&',
  '&apos;': "'",
  '&quot;': '"',
  '&lt;': '<',
  '&gt;': '>',
}

const attribute = (attributes: string, name: string): string | undefined =>
  attributes.split(`${name}="`, 2)[1]?.split('"', 1)[0]

/** A few bytes can ask for a filled cell to be repeated a billion times. */
export function countFilledCells(content: string): number {
  let count = 0
  let rows = 1
  for (const [, element, attributes = ''] of content.matchAll(REPEAT)) {
    const repeats = (what: string): number =>
      Math.max(Number.parseInt(attribute(attributes, `number-${what}-repeated`) ?? '') || 1, 1)
    if (element === 'row') rows = repeats('rows')
    else if (!attributes.endsWith('/')) count += rows * repeats('columns')
  }
  return count
}

/** The sheets in order, with their names unescaped. */
export function listSheets(content: string): { name: string; hidden: boolean }[] {
  const styles = [...content.matchAll(HIDDEN_STYLE)].map(([, attributes = '']) =>
    attribute(attributes, 'style:name'),
  )
  return [...content.matchAll(TABLE)].map(([, attributes = '']) => ({
    name: (attribute(attributes, 'table:name') ?? '').replace(
      /&\w+;/g,
      (entity) => ENTITIES[entity] ?? entity,
    ),
    hidden: styles.includes(attribute(attributes, 'table:style-name')),
  }))
}
