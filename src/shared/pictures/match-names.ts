/** What became of one file. */
export type Match<Owner> =
  | { readonly outcome: 'matched' | 'taken'; readonly owner: Owner }
  | { readonly outcome: 'unmatched' | 'ambiguous' }

const EXTENSIONS = /(\.(png|jpe?g|jfif|webp|hei[cf]|avif|gif|bmp|tiff?|svg|pdf))+$/i
/** What a file manager or a phone adds, and a number in front: "Pip (1)", "Pip - Copy", "07 Pip". */
const DECORATIONS = /^\d+[\s._-]+|([\s_-]*\(\d+\)|[\s_-]+(copy( \d+)?|edited))+$/gi

/** Letters that are no other letter with an accent, and how they are typed without it. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
}

const exactly = (name: string): string => name.normalize().trim()
const inAnyCase = (name: string): string => exactly(name).toLowerCase().replaceAll('_', ' ')
const loosely = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{P}\p{Z}<>|]/gu, '')
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter)

/**
 * Gives each file, in order, the one owner that its name means. A closer likeness always wins, so
 * "Eve" and "Ève" can each have their own, and no owner gets two.
 */
export function matchNames<Owner extends { readonly name: string }>(
  fileNames: readonly string[],
  owners: readonly Owner[],
): Match<Owner>[] {
  const stems = fileNames.map((name) => name.replace(EXTENSIONS, ''))
  const matches: (Match<Owner> | undefined)[] = stems.map(() => undefined)
  const served = new Set<Owner>()
  const likenesses = [exactly, inAnyCase, loosely].map((keyOf) => ({
    keyOf,
    byKey: groupedBy(owners, keyOf),
  }))
  for (const names of [stems, stems.map((stem) => stem.replace(DECORATIONS, ''))]) {
    for (const { keyOf, byKey } of likenesses) {
      for (const [at, name] of names.entries()) {
        const [owner, rival] = byKey.get(keyOf(name)) ?? []
        if (matches[at] || !owner) continue
        matches[at] = rival
          ? { outcome: 'ambiguous' }
          : { outcome: served.has(owner) ? 'taken' : 'matched', owner }
        if (!rival) served.add(owner)
      }
    }
  }
  return matches.map((match) => match ?? { outcome: 'unmatched' })
}

function groupedBy<Owner extends { readonly name: string }>(
  owners: readonly Owner[],
  keyOf: (name: string) => string,
): Map<string, Owner[]> {
  const groups = new Map<string, Owner[]>()
  for (const owner of owners) {
    const key = keyOf(owner.name)
    // A second is enough to show that the key is shared.
    if (key) groups.set(key, [owner, ...(groups.get(key) ?? []).slice(0, 1)])
  }
  return groups
}
