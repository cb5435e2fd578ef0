// Draws the app icon at each size that Linux desktops look for, into the folder that is named.
import { Resvg } from '@resvg/resvg-js'
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { appIconSvg } from '../../src/renderer/art/props/app-icon'

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512]

const folder = process.argv[2]
mkdirSync(folder, { recursive: true })
for (const size of SIZES) {
  const icon = new Resvg(appIconSvg(), {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  })
  writeFileSync(path.join(folder, `${size}x${size}.png`), icon.render().asPng())
}
