/** The candidate that a text could be a slip for: one edit away, or two from a long word. */
export function meantBy(typed: string, candidates: readonly string[]): string | undefined {
  const text = typed.toLowerCase()
  const within = (edits: number, word: string) => isWithinEdits(text, word.toLowerCase(), edits)
  return (
    candidates.find((word) => word.length > 2 && within(1, word)) ??
    candidates.find((word) => word.length > 6 && within(2, word))
  )
}

/** An edit adds, drops or changes a letter, or swaps two neighbours. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), edits)
  const after = (fromA: number, fromB: number): boolean =>
    isWithinEdits(a.slice(fromA), b.slice(fromB), edits - 1)
  const swapped = a[0] === b[1] && a[1] === b[0]
  return after(1, 0) || after(0, 1) || after(1, 1) || (swapped && after(2, 2))
}
