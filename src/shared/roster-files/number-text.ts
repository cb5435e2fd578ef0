import { isAmbiguous } from './cells'

/** As many as a spreadsheet shows. Beyond them, 1.1 × 100 is not quite 110. */
const DIGITS = 15

/** A number that a file holds as a number, in text that can be read in only one way. */
export function numberText(value: number): string {
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)))
  // The further digit keeps 1.125 from being read as 1,125.
  return isAmbiguous(text) ? `${text}0` : text
}
