/** A system may add more, as in "sr-RS@latin", or name no language at all, as with "C". */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/

/** "zh-CN" and "zh-Hans" are both "zh-Hans", and "zh-TW" is not. */
function writingOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize()
  return `${language}-${script}`
}

/** The first of the system's languages that the game has: for its own region, or else for another. */
export function matchLanguage(preferred: string[], codes: string[]): string | undefined {
  return preferred
    .flatMap((wanted) => LANGUAGE_TAG.exec(wanted)?.[0] ?? [])
    .map(
      (tag) =>
        codes.find((code) => code === tag) ??
        codes.find((code) => writingOf(code) === writingOf(tag)),
    )
    .find(Boolean)
}
