import type { Plugin } from 'vite'

const PREFIX = '\0left-out:'

/** Keeps packages that are imported but never used out of a bundle. To use one throws. */
export function leaveOut(names: readonly string[]): Plugin {
  return {
    name: 'leave-out',
    enforce: 'pre',
    resolveId: (name) => (names.includes(name) ? PREFIX + name : undefined),
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined
      const message = JSON.stringify(`${id.slice(PREFIX.length)} is left out of the build.`)
      // As CommonJS, since that can stand for any import, named or default.
      return `const refuse = () => { throw new Error(${message}) }
        module.exports = new Proxy(class {}, { construct: refuse, apply: refuse })`
    },
  }
}
