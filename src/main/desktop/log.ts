import { app } from 'electron'
// Not the entry for Electron, which opens an IPC channel of its own that checks no sender.
import logger from 'electron-log/node'
import path from 'node:path'

/** A full log becomes `main.old.log`, so the two take about twice this. */
const MAX_LOG_BYTES = 256 * 1024

/** Writes to the terminal, and to a file too once `startLogFile` has been called. */
export const log: Pick<typeof logger, 'warn' | 'error'> = logger
logger.transports.file.level = false

export const logFolder = (): string => path.join(app.getPath('userData'), 'logs')

/** Call it once the user data folder is settled. Uncaught failures are logged from then on. */
export function startLogFile(): void {
  logger.transports.file.level = 'warn'
  logger.transports.file.maxSize = MAX_LOG_BYTES
  logger.transports.file.resolvePathFn = () => path.join(logFolder(), 'main.log')
  process.on('uncaughtException', (error) => log.error('Uncaught:', error))
  process.on('unhandledRejection', (error) => log.error('Unhandled:', error))
}
