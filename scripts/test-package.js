import { DIST } from './package/builder.js'
import { installersIn } from './package/contents.js'
import { makePackages } from './package/make.js'
import { prepareToDrive, runWithDisplay } from './setup/prepare.js'
import { isRoot, main, say, SetupError, tool } from './setup/run.js'
import { isOnPath } from './setup/system-packages.js'

const findDeb = () => installersIn(DIST).find((file) => file.endsWith('.deb'))

// Tests the .deb that `npm run package` left in dist/, and makes one if there is none.
await main((args) => {
  if (!isRoot || !isOnPath('apt-get')) {
    throw new SetupError(
      'This installs a .deb and adds a user: run it as root on Debian or Ubuntu.',
    )
  }
  const electron = prepareToDrive()
  if (!findDeb()) makePackages(electron, { quick: true })
  process.env.DEB_FILE = findDeb()
  say(`Testing ${process.env.DEB_FILE}.`)
  const config = 'e2e/package/playwright.config.ts'
  runWithDisplay(...tool('@playwright/test', ['test', '--config', config, ...args]))
})
