import { readFileSync, statSync } from 'node:fs'

export const MOST_MEGABYTES = 32
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20

/** What parsing costs follows from a text's structure more than from its size. */
const MOST = { depth: 32, listLength: 30_000, containers: 600_000, keys: 200_000, items: 1_500_000 }

/** As it reads in UTF-8, where neither of its bytes is valid. */
const UTF_16_MARK = '\uFFFD\uFFFD'

type TextReading =
  | { readonly status: 'read'; readonly text: string }
  | { readonly status: 'not-a-file' | 'too-large' }

/** Follows a byte order mark, which editors add. Throws what the system throws. */
export function readText(file: string): TextReading {
  const found = statSync(file)
  if (!found.isFile()) return { status: 'not-a-file' }
  if (found.size > MOST_BYTES) return { status: 'too-large' }
  const utf8 = readFileSync(file, 'utf8')
  const text = utf8.startsWith(UTF_16_MARK) ? readFileSync(file, 'utf16le') : utf8
  return { status: 'read', text: text.replace(/^\uFEFF/, '') }
}

/** Undefined when the text is not JSON, or is more than the game would ever write. */
export function parseJson(text: string): unknown {
  try {
    return hasBoundedStructure(text) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

/** Whether JSON that is about to be written could be read again. */
export const fitsLimits = (text: string): boolean =>
  Buffer.byteLength(text) <= MOST_BYTES && hasBoundedStructure(text)

/** One pass that builds nothing, and stops at the first limit that is passed. */
function hasBoundedStructure(text: string): boolean {
  const outerLengths: number[] = []
  let [length, containers, keys, items] = [0, 0, 0, 0]
  for (let at = 0; at < text.length; at++) {
    switch (text[at]) {
      case '"':
        for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++
        break
      case '[':
      case '{':
        if (outerLengths.push(length) > MOST.depth || ++containers > MOST.containers) return false
        length = 0
        break
      case ']':
      case '}':
        length = outerLengths.pop() ?? 0
        break
      case ':':
        if (++keys > MOST.keys) return false
        break
      case ',':
        if (++length > MOST.listLength || ++items > MOST.items) return false
    }
  }
  return true
}
