import type { Overlay } from '@shared/contracts/desktop'
import { t } from '@shared/translator'
import { Menu, type MenuItemConstructorOptions as Item } from 'electron'

interface MenuContext {
  readonly developing: boolean
  readonly show: (overlay: Overlay) => void
  readonly openSaveFolder: () => void
  readonly onOpen: () => void
}

const separator: Item = { type: 'separator' }

export function setMenu(context: MenuContext): void {
  const menu = Menu.buildFromTemplate(menuTemplate(process.platform, context))
  for (const { submenu } of menu.items) submenu?.on('menu-will-show', context.onOpen)
  Menu.setApplicationMenu(menu)
}

export function menuTemplate(
  platform: NodeJS.Platform,
  { developing, show, openSaveFolder }: MenuContext,
): Item[] {
  const about: Item = { label: t('menu.about'), click: () => show('about') }
  const saveFolder: Item = { label: t('menu.openSaveFolder'), click: openSaveFolder }
  const settings: Item = {
    label: t('menu.settings'),
    accelerator: 'CmdOrCtrl+,',
    click: () => show('settings'),
  }
  const howToPlay: Item = {
    label: t('menu.howToPlay'),
    accelerator: platform === 'darwin' ? undefined : 'F1',
    click: () => show('help'),
  }
  const developerTools: Item[] = developing ? [{ role: 'reload' }, { role: 'toggleDevTools' }] : []
  const shared: Item[] = [
    { role: 'editMenu' },
    { label: t('menu.view'), submenu: [{ role: 'togglefullscreen' }, ...developerTools] },
  ]

  if (platform !== 'darwin') {
    return [
      { label: t('menu.game'), submenu: [settings, saveFolder, separator, { role: 'quit' }] },
      ...shared,
      // The stock menu has Zoom too, which works only on macOS.
      { role: 'windowMenu', submenu: [{ role: 'minimize' }, { role: 'close' }] },
      { role: 'help', submenu: [howToPlay, separator, about] },
    ]
  }
  const hiding: Item[] = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }]
  const appItems: Item[][] = [
    [about],
    [settings],
    [{ role: 'services' }],
    hiding,
    [{ role: 'quit' }],
  ]
  return [
    { role: 'appMenu', submenu: appItems.flatMap((group) => [separator, ...group]).slice(1) },
    { role: 'fileMenu', submenu: [saveFolder, separator, { role: 'close' }] },
    ...shared,
    { role: 'windowMenu' },
    { role: 'help', submenu: [howToPlay] },
  ]
}
