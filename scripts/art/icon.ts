// Writes the app's icons from their drawing.
import { writeFileSync } from 'node:fs'
import { iconPng } from './icon-png'

// The window's is decoded at every start, so it is no larger than a task bar needs.
for (const [name, width] of Object.entries({ icon: 1024, 'window-icon': 128 })) {
  writeFileSync(new URL(`../../resources/${name}.png`, import.meta.url), iconPng(width))
}
