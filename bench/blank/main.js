import { app, BrowserWindow } from 'electron'

// The least that an Electron app can be, at the game's size: what the game is measured against.
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 828, show: false })
  window.once('ready-to-show', () => window.show())
  void window.loadFile(`${import.meta.dirname}/index.html`)
})
