// Renders the backdrops and props into art-sheets/. Name some (`meadow props`) to render only those.
import { Resvg } from '@resvg/resvg-js'
import { mkdirSync, writeFileSync } from 'node:fs'
import { counterSvg } from '../../src/renderer/art/props/counter'
import { keeperSvg } from '../../src/renderer/art/props/keeper'
import { backdropSvg, type Daylight } from '../../src/renderer/art/scenery/backdrop'
import { BACKDROPS, PROPS } from '../../src/renderer/art/scenery/testing/gallery'

const FOLDER = 'art-sheets'
const CELL = 300
const COLUMNS = 10

function picture(svg: string, x: number, y: number, width: number, height: number): string {
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`
  return `<image href="${source}" x="${x}" y="${y}" width="${width}" height="${height}"/>`
}

function sheet(width: number, height: number, pictures: string[]): string {
  const paper = `<rect width="${width}" height="${height}" fill="#cfe3c4"/>`
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${paper}${pictures.join('')}</svg>`
}

/** Every prop, large and again at 24 px. */
function propSheet(): string {
  const cells = PROPS.map(({ draw }, index) => {
    const [x, y] = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL]
    return (
      picture(draw(), x, y, CELL - 20, CELL - 20) +
      picture(draw(), x + CELL - 40, y + CELL - 40, 24, 24)
    )
  })
  return sheet(COLUMNS * CELL, Math.ceil(PROPS.length / COLUMNS) * CELL, cells)
}

/** The shop as the player sees it, with the keeper between the backdrop and the counter. */
async function staffedShop(daylight: Daylight): Promise<string> {
  return sheet(1600, 1000, [
    picture(await backdropSvg('shop', daylight), 0, 0, 1600, 1000),
    picture(keeperSvg('idle'), 250, 250, 460, 460),
    picture(counterSvg(daylight), 0, 0, 1600, 1000),
  ])
}

const SHEETS = [
  ...BACKDROPS,
  { name: 'props', draw: propSheet },
  { name: 'staffed-shop-day', draw: () => staffedShop('day') },
  { name: 'staffed-shop-night', draw: () => staffedShop('night') },
]

const wanted = process.argv.slice(2)
mkdirSync(FOLDER, { recursive: true })
for (const { name, draw } of SHEETS) {
  if (wanted.length > 0 && !wanted.some((word) => name.includes(word))) continue
  const svg = await draw()
  const file = `${FOLDER}/scenery-${name}.png`
  writeFileSync(file, new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng())
  console.log(`${file}: ${Math.round(svg.length / 1000)} kB of markup`)
}
