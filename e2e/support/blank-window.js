import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => new BrowserWindow({ width: 200, height: 200 }).loadURL('about:blank'))
