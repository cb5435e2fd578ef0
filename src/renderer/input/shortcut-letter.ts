const ASCII_CHARACTER = /^[ -~]$/

/** The letter of a Ctrl shortcut. A layout without Latin letters goes by the key's place instead. */
export const shortcutLetter = ({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string =>
  (ASCII_CHARACTER.test(key) ? key : code.replace(/^Key/, '')).toLowerCase()
