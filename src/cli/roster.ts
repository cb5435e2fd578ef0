import { runRoster } from './roster/run'

// npm runs a script from the project's root, and tells it where the player was.
const { output, remarks, exitCode } = await runRoster(
  process.argv.slice(2),
  process.env.INIT_CWD ?? '.',
)

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})
process.stderr.write(remarks.map((remark) => `${remark}\n`).join(''))
process.stdout.write(output)
process.exitCode = exitCode
