import { realpathSync } from 'node:fs'
import { ensureDependencies } from './setup/dependencies.js'
import { build } from './setup/prepare.js'
import { main, ROOT } from './setup/run.js'

const { npm_config_global: isGlobal, npm_config_local_prefix: project = ROOT } = process.env
const isInstalledElsewhere = isGlobal === 'true' || realpathSync(project) !== realpathSync(ROOT)

// Builds out/ for `npm pack` and for an install from a git URL. npm runs only `prepare` for the
// latter, but also runs it after `npm ci` in a checkout, where there is nothing to do.
await main((args) => {
  if (args.includes('--if-installed-elsewhere') && !isInstalledElsewhere) return
  ensureDependencies()
  build()
})
