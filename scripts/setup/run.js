import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import path from 'node:path'

export const ROOT = path.resolve(import.meta.dirname, '../..')

export const isRoot = process.getuid?.() === 0

/** A failure whose message is all that the reader needs: it is printed without a stack. */
export class SetupError extends Error {}

export const say = (message) => console.error(`[grassy-fields] ${message}`)

/** Runs a program in the project's folder, without a shell, and throws unless it succeeds. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    encoding: 'utf8',
    ...options,
  })
  if (result.status === 0) return result.stdout
  const cause = result.error?.message ?? `ended with ${result.signal ?? `code ${result.status}`}`
  throw new SetupError(`${[path.basename(program), ...args].join(' ')}: ${cause}`)
}

/** What a program prints, or undefined when it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

/** A dependency's command as [program, args]. Through Node, as Windows can't spawn npm's shims. */
export function tool(packageName, args) {
  const folder = path.join(ROOT, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'))
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0]
  return [process.execPath, [path.join(folder, script), ...args]]
}

export async function main(task) {
  try {
    await task(process.argv.slice(2))
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    say(error.message)
    process.exitCode = 1
  }
}
