// Writes the app's icons from their drawing.
import { Resvg } from '@resvg/resvg-js'
import { writeFileSync } from 'node:fs'
import { appIconSvg } from '../../src/renderer/art/props/app-icon'

// The window's is decoded at every start, so it is no larger than a task bar needs.
for (const [name, width] of Object.entries({ icon: 1024, 'window-icon': 128 })) {
  const icon = new Resvg(appIconSvg(), { fitTo: { mode: 'width', value: width } })
  writeFileSync(new URL(`../../resources/${name}.png`, import.meta.url), icon.render().asPng())
}
