import { once } from '@game/lib/once'
import { app } from 'electron'
import path from 'node:path'

/** A full log becomes `main.old.log`, so the two take about twice this. */
const MAX_LOG_BYTES = 256 * 1024

export const logFolder = (): string => path.join(app.getPath('userData'), 'logs')

/** Resolves after all that has been logged so far is on disk. It is not loaded at the start, to save 20 ms. */
export const openLog = once(async () => {
  // Not the entry for Electron, which opens an IPC channel of its own that checks no sender.
  const { default: log } = await import('electron-log/node')
  // It reports its own failures to the console whatever the level, which on a full disk would never end.
  log.transports.console.writeFn = () => undefined
  log.transports.file.resolvePathFn = () => path.join(logFolder(), 'main.log')
  log.transports.file.maxSize = MAX_LOG_BYTES
  return log
})

/** Sends main's warnings, errors and uncaught failures to a local file as well as the terminal. */
export function startLog(): void {
  for (const level of ['warn', 'error'] as const) {
    const print = console[level]
    console[level] = (...parts: unknown[]) => {
      print(...parts)
      openLog().then((log) => log[level](...parts), print)
    }
  }
  process.on('uncaughtException', (error) => console.error('Uncaught:', error))
  process.on('unhandledRejection', (error) => console.error('Unhandled:', error))
}
