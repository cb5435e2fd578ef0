import { app } from 'electron'
import path from 'node:path'

/** A full log becomes `main.old.log`, so the two take about twice this. */
const MAX_LOG_BYTES = 256 * 1024

let file: string | undefined

export const logFolder = (): string => path.join(app.getPath('userData'), 'logs')

async function write(level: 'warn' | 'error', parts: unknown[]): Promise<void> {
  // Late, since it loads Node's TLS, whose start on another thread can abort an early exit.
  // Not the entry for Electron, which opens an IPC channel of its own that checks no sender.
  const { default: logger } = await import('electron-log/node')
  const settings = {
    level: file ? 'warn' : false,
    maxSize: MAX_LOG_BYTES,
    resolvePathFn: () => file,
  }
  Object.assign(logger.transports.file, settings)
  logger[level](...parts)
}

/** A failure to log is dropped: to report it would be to log again. */
const writer =
  (level: 'warn' | 'error') =>
  (...parts: unknown[]): Promise<void> =>
    write(level, parts).catch(() => undefined)

/** Writes to the terminal, and to a file too once `startLogFile` has been called. */
export const log = { warn: writer('warn'), error: writer('error') }

/** Call it once the user data folder is settled. Uncaught failures are logged from then on. */
export function startLogFile(): void {
  file = path.join(logFolder(), 'main.log')
  process.on('uncaughtException', (error) => log.error('Uncaught:', error))
  process.on('unhandledRejection', (error) => log.error('Unhandled:', error))
}
