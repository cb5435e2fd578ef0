const FIRST_STRONG_ISOLATE = '\u2068'
const END_OF_ISOLATE = '\u2069'
const ISOLATE_MARKS = /[\u2066-\u2069]/g

/** A direction control, or a character of the blocks that Unicode keeps for right-to-left scripts. */
const TURNS_TEXT =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** A break between paragraphs ends every isolate, so each paragraph needs its own. */
const PARAGRAPH = /[^\n\r\u0085\u2029]+/g

/** Keeps the direction of `text` from reaching the words around it. Left-to-right text is unchanged. */
export const isolate = (text: string): string =>
  text.replace(PARAGRAPH, (paragraph) =>
    TURNS_TEXT.test(paragraph)
      ? FIRST_STRONG_ISOLATE + balanced(paragraph) + END_OF_ISOLATE
      : paragraph,
  )

/** A stray end would close our isolate early, and an isolate left open would take our end. */
function balanced(text: string): string {
  let open = 0
  const withoutStrayEnds = text.replace(ISOLATE_MARKS, (mark) => {
    if (mark === END_OF_ISOLATE && open === 0) return ''
    open += mark === END_OF_ISOLATE ? -1 : 1
    return mark
  })
  return withoutStrayEnds + END_OF_ISOLATE.repeat(open)
}
