import { makePackages } from './package/make.js'
import { build, prepare } from './setup/prepare.js'
import { main, SetupError } from './setup/run.js'

// `--quick` compresses lightly. `--release` fails rather than skip a package or make a test build.
await main((args) => {
  const unknown = args.find((flag) => !['--quick', '--release'].includes(flag))
  if (unknown) throw new SetupError(`Unknown option ${unknown}. There are --quick and --release.`)
  const electron = prepare()
  build()
  makePackages(electron, { quick: args.includes('--quick'), release: args.includes('--release') })
})
