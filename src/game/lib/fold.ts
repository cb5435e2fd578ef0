/** Text without case or accents. Seeds are made from it, so it must never change. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
