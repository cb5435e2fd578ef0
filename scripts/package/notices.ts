import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i
const RULE = '-'.repeat(80)

const INTRODUCTION = `Grassy Fields contains the libraries, icons and fonts below.

It runs on Electron. In an installed game, the notices of Electron and Chromium are in
LICENSE.electron.txt and LICENSES.chromium.html.`

/** The folder of the installed package that a bundled file comes from, if it comes from one. */
function packageFolderOf(file: string): string | undefined {
  return PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace(/^\0/, ''))?.[0]
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8')
  const { name, version, license } = JSON.parse(read('package.json'))
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => read(file).replaceAll('\r\n', '\n').trim())
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`)
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

function noticesOf(folders: Iterable<string>): string {
  const notices = new Set([...folders].map(noticeOf).sort())
  return `${[INTRODUCTION, ...notices].join(`\n\n${RULE}\n`)}\n`
}

/**
 * Makes plugins that write one file with the licence of every package in any of their bundles.
 * Vite's own `build.license` writes a file for each bundle, and looks at modules but not at fonts.
 * `excerpted` are files of which the bundles hold only a part.
 */
export function thirdPartyNotices(file: string, excerpted: string[] = []): () => Plugin {
  const folders = new Set(excerpted.flatMap((source) => packageFolderOf(source) ?? []))
  return () => ({
    name: 'third-party-notices',
    apply: 'build',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      )
      for (const folder of sources.map(packageFolderOf)) {
        // The names of assets are relative to the bundle's root.
        if (folder) folders.add(path.resolve(this.environment.config.root, folder))
      }
    },
    writeBundle: () => writeFileSync(file, noticesOf(folders)),
  })
}
