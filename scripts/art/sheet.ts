import { mkdirSync, writeFileSync } from 'node:fs'
import { INK } from '@renderer/art/type-colours'
import { Resvg } from '@resvg/resvg-js'

const FOLDER = 'art-sheets'
const PAPER = '#eef3df'
export const LABEL_HEIGHT = 16

/** Each portrait is rasterised alone, as in the game, because their ids would clash in one SVG. */
export function cell(svg: string, label: string, size: number): string {
  const options = {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  } as const
  const png = new Resvg(svg, options).render().asPng()
  const text = label.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`)
  return (
    `<image width="${size}" height="${size}" href="data:image/png;base64,${png.toString('base64')}"/>` +
    `<text x="${size / 2}" y="${size + 9}" font-size="${size < 128 ? 9 : 13}">${text}</text>`
  )
}

export function writeSheet(name: string, cells: string[], columns: number, size: number): void {
  const rowHeight = size + LABEL_HEIGHT
  const placed = cells.map((content, i) => {
    const [x, y] = [(i % columns) * size, Math.floor(i / columns) * rowHeight]
    return `<g transform="translate(${x} ${y})">${content}</g>`
  })
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.min(columns, cells.length) * size}" ` +
    `height="${Math.ceil(cells.length / columns) * rowHeight}" fill="${INK}" text-anchor="middle" ` +
    `font-family="DejaVu Sans, Verdana, sans-serif">${placed.join('')}</svg>`
  const path = `${FOLDER}/${name}.png`
  mkdirSync(FOLDER, { recursive: true })
  writeFileSync(path, new Resvg(svg, { background: PAPER }).render().asPng())
  console.log(path)
}
