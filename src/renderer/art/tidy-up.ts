/** About a backdrop and a handful of portraits. */
const WORTH_COLLECTING_CHARACTERS = 200_000
const LULL_MS = 1000
/** The image, its page and its document each go in a pass of their own. */
const PASSES = 4
const BETWEEN_PASSES_MS = 150

declare global {
  interface Window {
    /** There when main has asked for it. */
    readonly gc?: () => void
  }
}

let discardedCharacters = 0
let lull: ReturnType<typeof setTimeout> | undefined

/**
 * A drawn SVG leaves a whole document behind, many times the size of its markup and mostly outside
 * the heap that the collector watches. So it is asked to run at the next lull in drawing.
 */
export function tidyUpAfter(svg: string): void {
  discardedCharacters += svg.length
  if (discardedCharacters < WORTH_COLLECTING_CHARACTERS) return
  clearTimeout(lull)
  lull = setTimeout(collect, LULL_MS, PASSES)
}

function collect(passesLeft: number): void {
  window.gc?.()
  if (passesLeft > 1) lull = setTimeout(collect, BETWEEN_PASSES_MS, passesLeft - 1)
  else discardedCharacters = 0
}
