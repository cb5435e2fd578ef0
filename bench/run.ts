import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'

// Each `<name>.bench.ts` here exports an async generator of report lines.
const SUFFIX = '.bench.ts'
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all

const unknown = wanted.filter((name) => !all.includes(name))
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from: ${all.join(', ')}.`)
  process.exit(1)
}

if (process.platform !== 'linux')
  console.log('Memory and CPU figures need Linux, and will fail here.')
console.log(`${cpus().length} x ${cpus()[0].model}, ${process.platform}`)
for (const name of wanted) {
  console.log(`\n${name}`)
  const { default: measure } = await import(`./${name}${SUFFIX}`)
  for await (const line of measure()) console.log(`  ${line}`.trimEnd())
}
