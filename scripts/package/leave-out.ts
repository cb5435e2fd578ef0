import type { Plugin } from 'vite'

const PREFIX = '\0left-out:'

/** What stands in for a package: it throws when it is used, or does nothing. */
type StandIn = 'throws' | 'idles'

/** Keeps packages that a dependency imports, and the game has no use for, out of a bundle. */
export function leaveOut(packages: Readonly<Record<string, StandIn>>): Plugin {
  return {
    name: 'leave-out',
    enforce: 'pre',
    resolveId: (name) => (Object.hasOwn(packages, name) ? PREFIX + name : undefined),
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined
      const name = id.slice(PREFIX.length)
      if (packages[name] === 'idles') return 'export default () => {}'
      const message = JSON.stringify(`${name} is left out of the build.`)
      // As CommonJS, since that can stand for any import, named or default.
      return `module.exports = function () { throw new Error(${message}) }`
    },
  }
}
