import { manifest } from './scripts/setup/manifest.js'

const { name, productName, author } = manifest
const NOTICES = 'out/THIRD-PARTY-NOTICES.txt'
/** The installers are made from it. The game never loads it. */
const ICON = 'resources/icon.png'
/** The build packs these into out/. */
const LANGUAGES = 'resources/languages'

/** A certificate's key lives with Azure or on a hardware token. With neither, the build is unsigned. */
function windowsSigning(env) {
  if (env.AZURE_SIGNING_ACCOUNT) {
    return {
      azureSignOptions: {
        endpoint: env.AZURE_SIGNING_ENDPOINT,
        codeSigningAccountName: env.AZURE_SIGNING_ACCOUNT,
        certificateProfileName: env.AZURE_SIGNING_PROFILE,
        publisherName: env.WIN_PUBLISHER,
      },
    }
  }
  return env.WIN_PUBLISHER && { signtoolOptions: { certificateSubjectName: env.WIN_PUBLISHER } }
}

/** @type {import('electron-builder').Configuration} */
export default {
  // Windows and macOS know an upgrade by this id. Never change it.
  appId: 'games.grassy-fields.desktop',
  // On Linux this names the folder in /opt, and the setuid sandbox can't start from a path with a
  // space. The save folder takes its name from package.json on every system.
  productName: process.platform === 'linux' ? name : productName,
  copyright: `Copyright © 2026 ${author}`,
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  icon: ICON,

  // Every library is bundled into out/, so there is no node_modules to ship or rebuild.
  files: ['out', 'resources', `!${NOTICES}`, `!${ICON}`, `!${LANGUAGES}`, '!node_modules'],
  npmRebuild: false,
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: NOTICES, to: 'THIRD-PARTY-NOTICES.txt' },
  ],
  // The game never looks for updates.
  publish: null,

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // The game has no cookies, and the key would cost a keychain prompt.
    enableCookieEncryption: false,
    // Flipping fuses breaks the macOS signature, and a pull request's build is not signed afterwards.
    resetAdHocDarwinSignature: true,
  },

  win: { target: ['nsis', 'zip'], ...windowsSigning(process.env) },
  nsis: {
    artifactName: '${name}-${version}-${os}-${arch}-setup.${ext}',
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    deleteAppDataOnUninstall: false,
    differentialPackage: false,
  },

  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    category: 'public.app-category.role-playing-games',
    darkModeSupport: true,
    // Apple silicon starts no unsigned app, so without a certificate it is signed ad hoc.
    identity: process.env.CSC_LINK || process.env.CSC_NAME ? undefined : '-',
  },
  dmg: { title: productName, writeUpdateInfo: false },

  linux: {
    target: ['deb', 'AppImage'],
    executableName: name,
    icon: 'dist/icons',
    category: 'Game;RolePlaying;',
    synopsis: 'Catch, store and release Pocket Monsters',
    maintainer: author,
    syncDesktopName: true,
    desktop: { entry: { Name: productName } },
  },
  deb: {
    artifactName: '${name}_${version}_${arch}.${ext}',
    packageCategory: 'games',
    depends: [
      'libgtk-3-0t64 | libgtk-3-0',
      'libasound2t64 | libasound2',
      'libnss3',
      'libgbm1',
      'xdg-utils',
    ],
    recommends: [],
  },
  // The default runtime needs libfuse2, which current distributions leave out.
  toolsets: { appimage: '1.0.3' },
}
