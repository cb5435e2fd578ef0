// Packages made from the unpacked game by the system's own dpkg-deb and rpmbuild.
import {
  chmodSync,
  copyFileSync,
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

const { name, version, description, license } = manifest
const { linux, deb } = config
const HOME = `/opt/${name}`
/** Both formats sort 1.0.0~beta before 1.0.0, and neither does so with a hyphen. */
const PACKAGE_VERSION = version.replaceAll('-', '~')
const WORK = path.join(DIST, 'staging')
const STAGED = path.join(WORK, 'root')
const QUIET = { stdio: ['ignore', 'ignore', 'inherit'] }

/** By file, since Fedora and openSUSE name their packages differently. */
const RPM_LIBRARIES = ['libgtk-3.so.0', 'libasound.so.2', 'libnss3.so', 'libgbm.so.1']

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

/** Where an installed file is staged. Its folder is made. */
function at(file) {
  mkdirSync(path.dirname(path.join(STAGED, file)), { recursive: true })
  return path.join(STAGED, file)
}

/** Lays the files out as they are to be installed, for as long as `pack` runs. */
function whileStaged(unpacked, pack) {
  try {
    run('cp', ['-R', unpacked, at(HOME)])
    symlinkSync(`${HOME}/${name}`, at(`/usr/bin/${name}`))
    copyFileSync(path.join(ROOT, 'LICENSE'), at(`/usr/share/doc/${name}/copyright`))
    const menuEntry = `[Desktop Entry]\n${lines(MENU_ENTRY, '=')}`
    writeFileSync(at(`/usr/share/applications/${manifest.desktopName}`), menuEntry)
    for (const icon of readdirSync(path.join(ROOT, linux.icon))) {
      const themed = `/usr/share/icons/hicolor/${path.parse(icon).name}/apps/${name}.png`
      copyFileSync(path.join(ROOT, linux.icon, icon), at(themed))
    }
    // Whatever the umask was, every user can read the game and only root can change it.
    run('chmod', ['-R', 'u=rwX,go=rX', STAGED])
    // Chromium needs this helper where user namespaces are restricted, as on Ubuntu 24.04.
    chmodSync(at(`${HOME}/chrome-sandbox`), 0o4755)
    pack()
  } finally {
    rmSync(WORK, { recursive: true, force: true })
  }
}

/** For when electron-builder can't download the tools for its own .deb. */
export function makePlainDeb(unpacked, { quick }) {
  const architecture = run('dpkg', ['--print-architecture'], { stdio: 'pipe' }).trim()
  const file = path.join(DIST, `${name}_${version}_${architecture}.deb`)
  const compression = quick ? ['-Zgzip', '-z1'] : ['-Zxz']
  whileStaged(unpacked, () => {
    const control = {
      Package: name,
      Version: PACKAGE_VERSION,
      Architecture: architecture,
      Section: deb.packageCategory,
      Priority: 'optional',
      Maintainer: linux.maintainer,
      'Installed-Size': parseInt(run('du', ['-sk', STAGED], { stdio: 'pipe' })),
      Depends: deb.depends.join(', '),
      Description: `${linux.synopsis}\n ${description}`,
    }
    writeFileSync(at('/DEBIAN/control'), lines(control, ': '))
    run('chmod', ['-R', 'u=rwX,go=rX', at('/DEBIAN')])
    run('dpkg-deb', ['--root-owner-group', ...compression, '--build', STAGED, file], QUIET)
  })
}

const RPM_SPEC = `Name: ${name}
Version: ${PACKAGE_VERSION}
Release: 1
Summary: ${linux.synopsis}
License: ${license}
AutoReqProv: no
Requires: ${RPM_LIBRARIES.map((library) => `${library}()(64bit)`).join(', ')}, xdg-utils

%description
${description}

%install
cp -al "$STAGED/." "%{buildroot}"

%files
${HOME}
/usr/bin/${name}
/usr/share/applications/${manifest.desktopName}
/usr/share/doc/${name}
/usr/share/icons/hicolor/*/apps/${name}.png
`

/** Not electron-builder's rpm, whose uninstall script also runs after an upgrade and removes the command. */
export function makeRpm(unpacked, { quick }) {
  const macros = {
    _topdir: WORK,
    _rpmdir: DIST,
    _rpmfilename: `${name}-${version}.%{_arch}.rpm`,
    _binary_payload: quick ? 'w1.gzdio' : 'w6T0.xzdio',
    // These links would clash with those of any other app on the same Electron.
    _build_id_links: 'none',
    // Electron's binaries are shipped as they are, neither stripped nor rewritten.
    __os_install_post: '%{nil}',
  }
  const defines = Object.entries(macros).flatMap((macro) => ['--define', macro.join(' ')])
  whileStaged(unpacked, () => {
    const spec = path.join(WORK, `${name}.spec`)
    writeFileSync(spec, RPM_SPEC)
    run('rpmbuild', ['-bb', '--quiet', ...defines, spec], {
      ...QUIET,
      env: { ...process.env, STAGED },
    })
  })
}
