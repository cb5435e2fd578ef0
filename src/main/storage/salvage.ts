import { parseJson, readText } from './bounded-json'

/** The first text under this key in any of the files, however damaged they are otherwise. */
export function salvageText(files: readonly string[], key: string): string | undefined {
  const field = new RegExp(String.raw`"${key}":\s*("(?:[^"\\]|\\.){1,1000}")`)
  for (const file of files) {
    try {
      const reading = readText(file)
      const text = reading.status === 'read' && parseJson(field.exec(reading.text)?.[1] ?? '')
      if (typeof text === 'string') return text
    } catch {
      // The next file may be readable.
    }
  }
  return undefined
}
