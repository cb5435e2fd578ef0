import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../src/main/testing/scratch'
import { thirdPartyNotices } from './notices'

function installed(name, files) {
  const manifest = JSON.stringify({ name, version: '1.0.0', license: 'MIT' })
  return Object.entries({ 'package.json': manifest, ...files }).map(([file, text]) => [
    `node_modules/${name}/${file}`,
    text,
  ])
}

const PACKAGES = [
  ...installed('library', { 'index.js': 'console.log(1)', LICENSE: 'Terms of the library' }),
  ...installed('@type/face', { 'face.woff2': 'x'.repeat(5000), 'LICENSE.md': 'Terms of the font' }),
  ...installed('unused', { 'index.js': 'console.log(2)', LICENSE: 'Terms of the unused' }),
  ...installed('unlicensed', { 'index.js': 'console.log(3)' }),
]
const STYLE = "@font-face { src: url('../node_modules/@type/face/face.woff2') }"

/** Builds one bundle from each source, and gives the notices that they share. */
async function noticesAfterBuilding(...sources) {
  const project = realpathSync.native(scratchFolder())
  const write = (file, text) => {
    mkdirSync(path.dirname(path.join(project, file)), { recursive: true })
    writeFileSync(path.join(project, file), text)
    return path.join(project, file)
  }
  for (const [file, text] of [...PACKAGES, ['src/style.css', STYLE]]) write(file, text)
  const file = path.join(project, 'notices.txt')
  const notices = thirdPartyNotices(file)
  for (const source of sources) {
    await build({
      root: path.join(project, 'src'),
      logLevel: 'silent',
      plugins: [notices()],
      build: { rollupOptions: { input: write('src/main.js', source) } },
    })
  }
  return readFileSync(file, 'utf8')
}

test('the notices hold the libraries and fonts of every bundle, and nothing else', async () => {
  const notices = await noticesAfterBuilding("import 'library'", "import './style.css'")
  expect(notices).toContain('library 1.0.0 (MIT)\n\nTerms of the library')
  expect(notices).toContain('@type/face 1.0.0 (MIT)\n\nTerms of the font')
  expect(notices).not.toContain('unused')
})

test('a bundled package without a licence stops the build', async () => {
  await expect(noticesAfterBuilding("import 'unlicensed'")).rejects.toThrow(/no licence file/)
})
