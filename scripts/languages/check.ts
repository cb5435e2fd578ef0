import { faultsOf, menuFaultsOf } from './faults.ts'
import { glyphFaultsOf } from './glyphs.ts'
import { languages } from './languages.ts'

async function check(code: string): Promise<string[]> {
  if (!languages.codes.includes(code)) return ['There is no such folder in resources/languages.']
  const { messages } = languages.read('en')
  const language = languages.read(code)
  const faults = faultsOf(language, messages)
  // The other checks need every line to be there.
  return faults.length > 0 ? faults : [...menuFaultsOf(language), ...(await glyphFaultsOf(code))]
}

const asked = process.argv.slice(2)
for (const code of asked.length > 0 ? asked : languages.codes) {
  const faults = await check(code).catch((error: Error) => [error.message])
  for (const fault of faults) console.log(`${code}: ${fault}`)
  if (faults.length === 0) console.log(`${code} is complete.`)
  else process.exitCode = 1
}
