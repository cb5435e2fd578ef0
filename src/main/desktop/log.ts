import { app } from 'electron'
// Not the entry for Electron, which opens an IPC channel of its own that checks no sender.
import log from 'electron-log/node'
import path from 'node:path'

/** A full log becomes `main.old.log`, so the two take about twice this. */
const MAX_LOG_BYTES = 256 * 1024

export const logFolder = (): string => path.join(app.getPath('userData'), 'logs')

/** Sends main's warnings, errors and uncaught failures to a local file as well as the terminal. */
export function startLog(): void {
  log.transports.file.resolvePathFn = () => path.join(logFolder(), 'main.log')
  log.transports.file.maxSize = MAX_LOG_BYTES
  console.warn = log.warn
  console.error = log.error
  process.on('uncaughtException', (error) => log.error('Uncaught:', error))
  process.on('unhandledRejection', (error) => log.error('Unhandled:', error))
}
