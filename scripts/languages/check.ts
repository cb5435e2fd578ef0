import { faultsOf } from './faults.ts'
import { glyphFaultsOf } from './glyphs.ts'
import { languages } from './languages.ts'

async function check(code: string): Promise<string[]> {
  if (!languages.codes.includes(code)) return ['There is no such folder in resources/languages.']
  const { messages } = languages.read('en')
  return [...faultsOf(languages.read(code), messages), ...(await glyphFaultsOf(code))]
}

const asked = process.argv.slice(2)
for (const code of asked.length > 0 ? asked : languages.codes) {
  const faults = await check(code).catch((error: Error) => [error.message])
  for (const fault of faults) console.log(`${code}: ${fault}`)
  if (faults.length === 0) console.log(`${code} is complete.`)
  else process.exitCode = 1
}
