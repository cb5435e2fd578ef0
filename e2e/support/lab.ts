import { _electron, type ElectronApplication } from '@playwright/test'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { alias } from '../../aliases.config'

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** Some of the page's code and its measuring tools, from `e2e/<subject>/lab.ts`, as one script that defines `lab`. */
export async function bundleLab(subject: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    // A library's build leaves this for its user to fill in, and Vue reads it.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: beside(`../${subject}/lab.ts`), name: 'lab', formats: ['iife'] },
    },
  })
  const [bundle] = [result].flat()
  if (!bundle || !('output' in bundle)) throw new Error(`The ${subject} lab did not build`)
  return `${bundle.output[0].code}; window.lab = lab; undefined`
}

/** Muted, so that running the tests makes no noise. */
export const launchBlankWindow = (): Promise<ElectronApplication> =>
  _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: ['--mute-audio', beside('blank-window.js')],
  })
