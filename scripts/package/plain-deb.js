// The .deb by the system's own dpkg-deb, for when electron-builder can't download its tools.
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'
import config from '../../electron-builder.config.js'
import { manifest } from '../setup/manifest.js'
import { ROOT, run } from '../setup/run.js'
import { DIST } from './builder.js'

const { name, version, description } = manifest
const { linux, deb } = config
const HOME = `/opt/${name}`

const lines = (fields, separator) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}${separator}${value}\n`)
    .join('')

const MENU_ENTRY = {
  Type: 'Application',
  Comment: description,
  Exec: `${HOME}/${name}`,
  Icon: name,
  Terminal: false,
  Categories: linux.category,
  StartupWMClass: name,
  ...linux.desktop.entry,
}

const controlFields = (architecture, kibibytes) => ({
  Package: name,
  // Debian sorts 1.0.0~beta before 1.0.0, but 1.0.0-beta after it.
  Version: version.replaceAll('-', '~'),
  Architecture: architecture,
  Section: deb.packageCategory,
  Priority: 'optional',
  Maintainer: linux.maintainer,
  'Installed-Size': kibibytes,
  Depends: deb.depends.join(', '),
  Description: `${linux.synopsis}\n ${description}`,
})

/** Lays the files out under `root` as they are to be installed. */
function stage(root, unpacked, architecture) {
  const at = (file) => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true })
    return path.join(root, file)
  }
  cpSync(unpacked, at(HOME), { recursive: true })
  symlinkSync(`${HOME}/${name}`, at(`/usr/bin/${name}`))
  cpSync(path.join(ROOT, 'LICENSE'), at(`/usr/share/doc/${name}/copyright`))
  const menuEntry = `[Desktop Entry]\n${lines(MENU_ENTRY, '=')}`
  writeFileSync(at(`/usr/share/applications/${manifest.desktopName}`), menuEntry)
  for (const icon of readdirSync(path.join(ROOT, linux.icon))) {
    const themed = `/usr/share/icons/hicolor/${path.parse(icon).name}/apps/${name}.png`
    cpSync(path.join(ROOT, linux.icon, icon), at(themed))
  }
  const kibibytes = parseInt(run('du', ['-sk', root], { stdio: 'pipe' }))
  writeFileSync(at('/DEBIAN/control'), lines(controlFields(architecture, kibibytes), ': '))

  // Whatever the umask was, every user can read the game and only root can change it.
  run('chmod', ['-R', 'u=rwX,go=rX', root])
  // Chromium needs this helper where user namespaces are restricted, as on Ubuntu 24.04.
  chmodSync(at(`${HOME}/chrome-sandbox`), 0o4755)
}

export function makePlainDeb(unpacked, { quick }) {
  const architecture = run('dpkg', ['--print-architecture'], { stdio: 'pipe' }).trim()
  const file = path.join(DIST, `${name}_${version}_${architecture}.deb`)
  const root = path.join(DIST, 'deb-root')
  const compression = quick ? ['-Zgzip', '-z1'] : ['-Zxz']
  try {
    stage(root, unpacked, architecture)
    run('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, file], {
      stdio: ['ignore', 'ignore', 'inherit'],
    })
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}
