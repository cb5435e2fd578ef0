/** The number that was typed, or NaN. Stricter than `Number`, which reads "", "0x5" and "1e1". */
export function readAmount(typed: string): number {
  // Normalising turns the full-width digits of East Asian keyboards into plain ones.
  const text = typed.normalize('NFKC').trim()
  return /^[+-]?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : NaN
}
