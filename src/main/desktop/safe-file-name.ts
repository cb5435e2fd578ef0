/** At four bytes each, these fit every file system's 255. */
const LONGEST_STEM = 50
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]|conin\$|conout\$) *(\.|$)/i

/** A name that Windows, macOS and Linux all take. `kind` makes up for one that is blank or reserved. */
export function safeFileName(name: string, kind: string, extension: string): string {
  const allowed = name.replace(/[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
  const stem = [...allowed]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${kind} ${stem}` : stem || kind}.${extension}`
}
