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

/** Electron names its stock items in English alone. */
const STOCK_LABELS = {
  fileMenu: 'menu.file',
  editMenu: 'menu.edit',
  windowMenu: 'menu.window',
  help: 'menu.help',
  undo: 'menu.undo',
  redo: 'menu.redo',
  cut: 'menu.cut',
  copy: 'menu.copy',
  paste: 'menu.paste',
  selectAll: 'menu.selectAll',
  togglefullscreen: 'menu.fullScreen',
  minimize: 'menu.minimise',
  zoom: 'menu.zoom',
  front: 'menu.front',
  close: 'menu.close',
  services: 'menu.services',
  hide: 'menu.hide',
  hideOthers: 'menu.hideOthers',
  unhide: 'menu.showAll',
  quit: 'menu.quit',
} as const

const stock = (role: keyof typeof STOCK_LABELS): Item => ({ role, label: t(STOCK_LABELS[role]) })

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
  const editing = (['undo', 'redo'] as const).map(stock)
  const clipboard = (['cut', 'copy', 'paste', 'selectAll'] as const).map(stock)
  const shared: Item[] = [
    { ...stock('editMenu'), submenu: [...editing, separator, ...clipboard] },
    { label: t('menu.view'), submenu: [stock('togglefullscreen'), ...developerTools] },
  ]

  if (platform !== 'darwin') {
    return [
      { label: t('menu.game'), submenu: [settings, saveFolder, separator, stock('quit')] },
      ...shared,
      { ...stock('windowMenu'), submenu: [stock('minimize'), stock('close')] },
      { ...stock('help'), submenu: [howToPlay, separator, about] },
    ]
  }
  const appItems: Item[][] = [
    [about],
    [settings],
    [stock('services')],
    [stock('hide'), stock('hideOthers'), stock('unhide')],
    [{ role: 'quit', label: t('menu.quitOnMac') }],
  ]
  return [
    { role: 'appMenu', submenu: appItems.flatMap((group) => [separator, ...group]).slice(1) },
    { ...stock('fileMenu'), submenu: [saveFolder, separator, stock('close')] },
    ...shared,
    {
      ...stock('windowMenu'),
      submenu: [stock('minimize'), stock('zoom'), separator, stock('front')],
    },
    { ...stock('help'), submenu: [howToPlay] },
  ]
}
