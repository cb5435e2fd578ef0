// Draws the app icon at each size that Linux desktops look for, into the folder that is named.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { iconPng } from '../art/icon-png'

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512]

const folder = process.argv[2]
mkdirSync(folder, { recursive: true })
for (const size of SIZES) {
  writeFileSync(path.join(folder, `${size}x${size}.png`), iconPng(size))
}
