import filenamify from 'filenamify'

/** At three bytes each, these fit every file system's 255. */
const LONGEST_STEM = 64

/** A name that Windows, macOS and Linux all take. `kind` makes up for one that is blank. */
export function safeFileName(name: string, kind: string, extension: string): string {
  // A name that begins with a full stop would be hidden.
  const shown = name.replace(/^[.\s]+/, '') || kind
  return `${filenamify(shown, { replacement: '_', maxLength: LONGEST_STEM })}.${extension}`
}
