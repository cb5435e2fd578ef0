// Writes resources/icon.png from the app icon's drawing.
import { Resvg } from '@resvg/resvg-js'
import { writeFileSync } from 'node:fs'
import { appIconSvg } from '../../src/renderer/art/props/app-icon'

const icon = new Resvg(appIconSvg(), { fitTo: { mode: 'width', value: 1024 } })
writeFileSync(new URL('../../resources/icon.png', import.meta.url), icon.render().asPng())
