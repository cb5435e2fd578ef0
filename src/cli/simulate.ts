import { simulate } from './simulation/command'

process.exitCode = await simulate(process.argv.slice(2), {
  stdout: process.stdout,
  stderr: process.stderr,
  // npm runs scripts in the package's folder, and says here where the user was.
  folder: process.env.INIT_CWD ?? process.cwd(),
})
