import { Resvg } from '@resvg/resvg-js'
import { appIconSvg } from '../../src/renderer/art/props/app-icon'

/** The app's icon as a PNG, `size` pixels square. */
export function iconPng(size: number): Buffer {
  const icon = new Resvg(appIconSvg(), {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  })
  return icon.render().asPng()
}
